import type * as tree from '@x/html-ast';
import { detached } from '@x/html-core/engine';
import { domError, nullableText, nullToEmpty } from '../algorithms/arguments.js';
import { newText, preInsert } from '../algorithms/mutation.js';
import { type DataNode, dataOf, setData, storeData } from '../algorithms/text.js';
import { ChildNode, NonDocumentTypeChildNode } from '../mixins/child-node.js';
import { include } from '../mixins/include.js';
import { siblingOf } from '../view/children.js';
import { isView, parentOf, type View } from '../view/view.js';
import { Node } from './node.js';

const DETACHED = Symbol('detached');

/** https://dom.spec.whatwg.org/#interface-characterdata */
export class CharacterData<Of extends DataNode = DataNode> extends Node<Of> {
  /** The data as it was last read, so that a loop over its characters copies it only once. */
  declare [DETACHED]: string | undefined;

  get data(): string {
    const data = dataOf(this._node);
    if (data === this[DETACHED]) return this[DETACHED];
    this[DETACHED] = detached(data);
    storeData(this._node, this[DETACHED]);
    return this[DETACHED];
  }

  set data(data: string | null) {
    setData(this, nullToEmpty(data));
  }

  override get nodeValue(): string {
    return this.data;
  }

  override set nodeValue(data: string | null) {
    setData(this, nullableText(data));
  }

  override get textContent(): string {
    return this.data;
  }

  override set textContent(data: string | null) {
    setData(this, nullableText(data));
  }

  get length(): number {
    return dataOf(this._node).length;
  }

  substringData(offset: number, count: number): string {
    const start = offsetIn(this, offset);
    return detached(dataOf(this._node).slice(start, start + (count >>> 0)));
  }

  appendData(data: string): void {
    setData(this, `${dataOf(this._node)}${data}`);
  }

  insertData(offset: number, data: string): void {
    this.replaceData(offset, 0, data);
  }

  deleteData(offset: number, count: number): void {
    this.replaceData(offset, count, '');
  }

  /** https://dom.spec.whatwg.org/#concept-cd-replace */
  replaceData(offset: number, count: number, data: string): void {
    const start = offsetIn(this, offset);
    const old = dataOf(this._node);
    setData(this, `${old.slice(0, start)}${data}${old.slice(start + (count >>> 0))}`);
  }
}

include(CharacterData, ChildNode, NonDocumentTypeChildNode);

/** https://dom.spec.whatwg.org/#interface-text */
export class Text extends CharacterData<tree.Text> {
  get nodeName(): string {
    return '#text';
  }

  /** https://dom.spec.whatwg.org/#concept-text-split */
  splitText(offset: number): View {
    const start = offsetIn(this, offset);
    const { text } = this._node;
    const rest = newText(text.slice(start), this);
    setData(this, text.slice(0, start));
    const parent = parentOf(this);
    if (parent !== null) preInsert([rest], parent, siblingOf(this, 1));
    return rest;
  }

  get wholeText(): string {
    return detached(
      [...textsFrom(this, -1).reverse(), ...textsFrom(siblingOf(this, 1), 1)].join(''),
    );
  }
}

/** https://dom.spec.whatwg.org/#interface-comment */
export class Comment extends CharacterData<tree.Comment> {
  get nodeName(): string {
    return '#comment';
  }
}

/** https://dom.spec.whatwg.org/#interface-processinginstruction */
export class ProcessingInstruction extends CharacterData<tree.ProcessingInstruction> {
  get target(): string {
    return detached(this._node.target);
  }

  get nodeName(): string {
    return this.target;
  }
}

function offsetIn({ length }: CharacterData, given: number): number {
  const offset = given >>> 0;
  if (offset <= length) return offset;
  throw domError('IndexSize', `The offset ${offset} is past the length, which is ${length}.`);
}

function textsFrom(first: View | null, step: 1 | -1): string[] {
  const texts: string[] = [];
  for (let at = first; isView(at, 'text'); at = siblingOf(at, step)) texts.push(at._node.text);
  return texts;
}
