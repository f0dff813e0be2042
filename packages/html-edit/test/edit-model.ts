// Makes the same random edits twice: to a page, and to a second tree of it as the DOM would.
import { parse, parseFragment, walk } from '@x/html-ast';
import type { Random } from '@x/test-support/random';
import { EditError, edit } from '../src/index.js';

const BITS = [
  'a',
  'b',
  ' ',
  '"',
  "'",
  '&',
  '&amp;',
  'amp;',
  '#',
  '3',
  '<',
  '>',
  '</',
  '<b>',
  '=',
  '/',
];
BITS.push('\n', '\n', '\r', '\r\n', '`', ']]>', ']', 'é', '😀', '😁', '\u00a0', '<!--', ';', 'lt');
const NAMES = ['id', 'href', 'TITLE', 'x', 'y', 'data-x'];
const RAW = /^(?:script|style|xmp|iframe|noembed|noframes|plaintext)$/;
const TAKES_MARKUP = /^(?:div|p|span|li|td|dd|b|i|a|pre|section|h1|h2)$/;

function randomText(random: Random): string {
  return Array.from({ length: random.below(5) }, () => random.pick(BITS)).join('');
}

export function nodesOf(root) {
  return [...walk(root, { templates: true })];
}

export class Mirror {
  readonly page;
  readonly tree;
  readonly log: string[] = [];
  readonly #random: Random;
  readonly #twins = new Map();
  readonly #targets;
  /** The nodes that have been given other content, been replaced or been unwrapped. */
  readonly #spent = new Set();

  constructor(html: string, random: Random) {
    this.#random = random;
    this.page = edit(html);
    this.tree = parse(html, { templateFor: false });
    const twins = nodesOf(this.tree);
    const nodes = nodesOf(this.page.document);
    for (const [index, node] of nodes.entries()) this.#twins.set(node, twins[index]);
    this.#targets = nodes.filter(({ parent, type }) => parent !== null && type !== 'doctype');
  }

  /** Tries one edit of a node for which `allows(node, method)` holds. */
  editOnce(allows = (_node, _method) => true): void {
    const node = this.#random.pick(this.#targets);
    if (this.#spent.has(node)) return;
    const [method, args, change] = this.#random.pick(this.#options(node, this.#twins.get(node)));
    if (!allows(node, method)) return;
    try {
      this.page[method](node, ...args);
    } catch (error) {
      if (!(error instanceof EditError)) throw error;
      return;
    }
    this.log.push(`${method}(${node.tagName ?? node.type}@${node.start}, ${JSON.stringify(args)})`);
    change();
  }

  #options(node, twin) {
    const spend = () => this.#spent.add(node);
    const put = (nodes, offset, count) => {
      const { parent } = twin;
      parent.children.splice(parent.children.indexOf(twin) + offset, count, ...nodes);
      for (const added of nodes) added.parent = parent;
    };
    const options = [['remove', [], () => spend() && put([], 0, 1)]];
    for (const [kind, value, nodes] of this.#contents(node.parent)) {
      options.push(
        [`insert${kind}Before`, [value], () => put(nodes, 0, 0)],
        [`insert${kind}After`, [value], () => put(nodes, 1, 0)],
        [`replaceWith${kind}`, [value], () => spend() && put(nodes, 0, 1)],
      );
    }
    if (node.type === 'text') {
      const [list, text] = this.#replacements(node.text, isRaw(node.parent));
      options.push(['replaceInText', [list], () => spend() && Object.assign(twin, { text })]);
    }
    if (node.type !== 'element') return options;

    const inner = twin.content ?? twin;
    const fill = (nodes) => {
      inner.children = nodes;
      for (const added of nodes) added.parent = inner;
    };
    const empty = (nodes) => {
      for (const child of (node.content ?? node).children) this.#spent.add(child);
      fill(nodes);
    };
    for (const [kind, value, nodes] of this.#contents(node)) {
      options.push(
        [kind === 'Text' ? 'setText' : 'setInnerHtml', [value], () => empty(nodes)],
        [`prepend${kind}`, [value], () => fill([...nodes, ...inner.children])],
        [`append${kind}`, [value], () => fill([...inner.children, ...nodes])],
      );
    }
    // Only marked, so that it can go on holding its children. `describeTree` leaves its tags out.
    options.push(['unwrap', [], () => spend() && Object.assign(twin, { isUnwrapped: true })]);
    return [...options, ...this.#attributeOptions(node)];
  }

  #attributeOptions(node) {
    const random = this.#random;
    const pickName = () => random.pick([...NAMES, ...node.attributes.map(({ name }) => name)]);
    const [name, newName, value] = [pickName(), random.pick(NAMES), randomText(random)];
    const key = name.toLowerCase();
    // Clones share a tag.
    const update = (change) => () => {
      for (const [other, twin] of this.#twins) {
        const isWritten = node.start < node.contentStart && other.start < other.contentStart;
        if (other !== node && !(isWritten && other.start === node.start)) continue;
        const values = new Map(twin.attributes.map((a) => [a.name.toLowerCase(), a.value]));
        change(values);
        twin.attributes = [...values].map(([name, value]) => ({ name, value }));
      }
    };
    const rename = (values) => {
      const moved = values.get(key);
      if (values.delete(key)) values.set(newName.toLowerCase(), moved);
    };
    const options = [
      ['setAttribute', [name, value], update((values) => values.set(key, value))],
      ['removeAttribute', [name], update((values) => values.delete(key))],
      ['renameAttribute', [name, newName], update(rename)],
    ];
    const written = node.attributes.find((attribute) => attribute.name === name);
    if (written && !this.log.some((line) => line.startsWith('rename'))) {
      const [list, text] = this.#replacements(written.value, false);
      options.push(['replaceInAttribute', [name, list], update((values) => values.set(key, text))]);
    }
    return options;
  }

  /** New text, and new markup where that is allowed, each with the nodes that it stands for. */
  #contents(parent) {
    const text = this.#text(isRaw(parent));
    const contents = [['Text', text, [{ type: 'text', text }]]];
    if (parent.namespace === 'html' && TAKES_MARKUP.test(parent.tagName)) {
      const html = this.#random.pick(['<br>', '<u id=n>\nx</u>', '<!--n-->', 'lt;<q></q>&am']);
      contents.push(['Html', html, parseFragment(html).children]);
    }
    return contents;
  }

  #text(raw: boolean): string {
    const text = randomText(this.#random);
    // Raw text has no way to write a CR.
    return raw ? text.replaceAll('\r', '') : text;
  }

  #replacements(original: string, raw: boolean) {
    const characters = [...original];
    const cuts = Array.from({ length: 4 }, () => this.#random.between(0, characters.length))
      .map((count) => characters.slice(0, count).join('').length)
      .sort((a, b) => a - b);
    const list = [0, 2].map((i) => ({ start: cuts[i], end: cuts[i + 1], text: this.#text(raw) }));
    const [first, second] = list;
    const between = original.slice(first.end, second.start);
    const text = first.text + between + second.text;
    return [list, original.slice(0, first.start) + text + original.slice(second.end)];
  }
}

function isRaw(parent): boolean {
  return parent.namespace === 'html' && RAW.test(parent.tagName);
}

/**
 * A tree as lines, with neighbouring text joined and attributes sorted. With `loose`, without
 * whitespace and without the bounds of html, head and body. Without `placesComments`, those come last.
 */
export function describeTree(root, loose = false, placesComments = true): string[] {
  const lines: string[] = [];
  const comments: string[] = [];
  let text = '';
  const add = (line: string) => {
    if (text !== '') lines.push(JSON.stringify(text));
    text = '';
    lines.push(line);
  };
  const visit = (node) => {
    if (node.type === 'text') {
      text += loose ? node.text.replace(/[\t\n\f\r ]/g, '') : node.text;
      return;
    }
    if (node.type !== 'element') {
      const line = `${node.type} ${node.text ?? ''}`;
      if (placesComments) add(line);
      else comments.push(line);
      return;
    }
    const attributes = node.attributes.map(({ name, value }) => [name.toLowerCase(), value]).sort();
    const isBound = loose && node.namespace === 'html' && /^(?:html|head|body)$/.test(node.tagName);
    if (!node.isUnwrapped && !(isBound && attributes.length === 0)) {
      add(`<${node.namespace} ${node.tagName} ${JSON.stringify(attributes)}`);
    }
    const isCopied = node.tagName === 'selectedcontent' && node.namespace === 'html';
    if (!isCopied) (node.content ?? node).children.forEach(visit);
    if (!node.isUnwrapped && !isBound) add(`</${node.tagName}>`);
  };
  root.children.forEach(visit);
  add('end');
  return [...lines, ...comments.sort()];
}
