import { asciiLowerCase } from '@x/html-core/ascii';
import { type Element, htmlName, type Namespace, type Node } from '@x/html-core/nodes';
import { textModeOf } from '@x/html-core/parsing';
import type { TextMode } from '@x/html-tokenizer';
import { svgTagName } from '../tree/foreign-names.js';
import { newElement } from '../tree/nodes.js';
import type { Builder, Context } from './builder.js';
import { foreignFlags } from './foreign-content.js';
import { Mode } from './mode.js';
import { resetMode } from './reset-mode.js';
import { flagsOf, Is, knownTag, Tag } from './tags.js';

const CONTEXT_NAME = /^(?:(html|svg|math) )?([a-z][^\t\n\f\r \0/>]*)$/;

/**
 * Sets the builder up as if it were inside this element. Returns how to read text there.
 * https://html.spec.whatwg.org/#html-fragment-parsing-algorithm
 */
export function enterContext(b: Builder, given: string | Element): TextMode {
  const isElement = typeof given === 'object' && given?.type === 'element';
  const context = isElement ? contextOf(b, given) : contextNamed(b, given as string);
  let isInForm = context.tag === Tag.Form;
  for (let node: Node | null = isElement ? given : null; node !== null; node = node.parent) {
    isInForm ||= htmlName(node) === 'form';
    b.hasQuirkyContext = node.type === 'document' && node.mode === 'quirks';
  }
  b.context = context;
  const flags = flagsOf(Tag.Html) | (context.flags & Is.Foreign);
  b.open.push(standIn('html', 'html'), Tag.Html, flags).container = b.root;
  if (context.tag === Tag.Template) b.templateModes = [Mode.InTemplate];
  // A frameset can only replace a body, which a fragment has nowhere else.
  b.framesetOk = context.tag === Tag.Html;
  // The pointer is set, but to nothing that an end tag could close.
  if (isInForm) b.form = { ...b.html, ...context, isOpen: false };
  resetMode(b);
  return textModeInside(context, b.root.scripting);
}

function contextNamed(b: Builder, name: string): Context {
  const known = typeof name === 'string' && name !== '' ? knownTag(name) : Tag.None;
  if (known !== Tag.None && known !== Tag.Svg && known !== Tag.Math) {
    return { element: standIn(name, 'html'), tag: known, flags: flagsOf(known) };
  }
  const match = typeof name === 'string' ? CONTEXT_NAME.exec(asciiLowerCase(name)) : null;
  if (match === null) {
    throw new TypeError('The context must name an element, like "tr", "svg path" or "math mi".');
  }
  const tagName = match[2] as string;
  const isForeignRoot = tagName === 'svg' || tagName === 'math';
  const namespace = (match[1] ?? (isForeignRoot ? tagName : 'html')) as Namespace;
  return contextOf(b, standIn(namespace === 'svg' ? svgTagName(tagName) : tagName, namespace));
}

function contextOf(b: Builder, element: Element): Context {
  if (element.namespace === 'html') {
    const tag = b.tags.html(element.tagName);
    return { element, tag, flags: flagsOf(tag) };
  }
  const tagName = asciiLowerCase(element.tagName);
  return { element, tag: b.tags.foreign(tagName), flags: foreignFlags(tagName, element) };
}

function standIn(tagName: string, namespace: Namespace): Element {
  return newElement(tagName, namespace, [], 'implied', 0, 0);
}

function textModeInside({ element, tag }: Context, scripting: boolean): TextMode {
  if (tag === Tag.Noscript) return scripting ? 'rawtext' : 'data';
  return element.namespace === 'html' ? textModeOf(element.tagName) : 'data';
}
