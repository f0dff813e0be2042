// A mail sets its colours, fonts and direction on `<body>` or `<html>`, which the page that shows it
// has no place for.
import { createElement, type Element, type Limits, type Node } from '@x/html-ast';
import { attribute, childNamed } from '@x/html-core/nodes';
import { escapeCssUrl } from '@x/html-style/css';
import { tokenize } from '@x/html-tokenizer';

type Tag = Pick<Element, 'attributes'>;

/** The tags around a mail's content. */
interface Shell {
  html?: Tag;
  body?: Tag;
}

/** A `<div>` that looks as the body of the input does. Null if that has no look of its own. */
export function standInForBody(input: string | Node, limits: Limits = {}): Element | null {
  const { html, body } = typeof input === 'string' ? shellIn(input, limits) : shellOf(input);
  const inherited = (name: string) =>
    (body && attribute(body, name)) || (html && attribute(html, name));
  const all = { dir: inherited('dir'), lang: inherited('lang'), style: body && styleOf(body) };
  const given = Object.entries(all).filter((entry): entry is [string, string] => !!entry[1]);
  return given.length > 0 ? createElement('div', Object.fromEntries(given)) : null;
}

function styleOf(body: Tag): string {
  const picture = attribute(body, 'background');
  const declarations = [
    colour('background-color', attribute(body, 'bgcolor')),
    colour('color', attribute(body, 'text')),
    picture && `background-image:url(${escapeCssUrl(picture)})`,
    attribute(body, 'style'),
  ];
  return declarations.filter(Boolean).join(';');
}

/** The parser of a fragment ignores these tags. */
function shellIn(source: string, limits: Limits): Shell {
  if (!/<(?:body|html)/i.test(source)) return {};
  let html: Tag | undefined;
  for (const token of tokenize(source, { limits })) {
    if (token.type !== 'startTag') continue;
    if (token.tagName === 'html') html ??= token;
    if (token.tagName === 'body') return { html, body: token };
  }
  return { html };
}

function shellOf(node: Node): Shell {
  const root = node.type === 'document' ? childNamed(node, 'html') : node;
  if (root?.type !== 'element') return {};
  if (root.tagName === 'body') return { body: root };
  return root.tagName === 'html' ? { html: root, body: childNamed(root, 'body') } : {};
}

/** In an attribute, a colour may lack its `#`. */
function colour(property: string, value: string | null): string | null {
  const [, digits, name] =
    /^(?:#?([\da-f]{6}|[\da-f]{3})|([a-z]+))$/i.exec(value?.trim() ?? '') ?? [];
  return digits || name ? `${property}:${name ?? `#${digits}`}` : null;
}
