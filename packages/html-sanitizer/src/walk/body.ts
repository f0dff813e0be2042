// A mail sets its colours and fonts on `<body>`, which the page that shows it has no place for.
import { createElement, type Element, type Limits, type Node } from '@x/html-ast';
import { attribute, childNamed } from '@x/html-core/nodes';
import { escapeCssUrl } from '@x/html-style/css';
import { tokenize } from '@x/html-tokenizer';

type Tag = Pick<Element, 'attributes'>;

/** A `<div>` that looks as the body of the input does. Null if that has no look of its own. */
export function standInForBody(input: string | Node, limits: Limits = {}): Element | null {
  const body = typeof input === 'string' ? bodyTagIn(input, limits) : bodyOf(input);
  if (!body) return null;
  const picture = attribute(body, 'background');
  const declarations = [
    colour('background-color', attribute(body, 'bgcolor')),
    colour('color', attribute(body, 'text')),
    picture && `background-image:url(${escapeCssUrl(picture)})`,
    attribute(body, 'style'),
  ];
  const style = declarations.filter(Boolean).join(';');
  return style === '' ? null : createElement('div', { style });
}

/** The parser of a fragment ignores the tag. */
function bodyTagIn(html: string, limits: Limits): Tag | undefined {
  if (!/<body/i.test(html)) return undefined;
  for (const token of tokenize(html, { limits })) {
    if (token.type === 'startTag' && token.tagName === 'body') return token;
  }
  return undefined;
}

function bodyOf(node: Node): Tag | undefined {
  const root = node.type === 'document' ? childNamed(node, 'html') : node;
  if (root?.type !== 'element') return undefined;
  return root.tagName === 'body' ? root : childNamed(root, 'body');
}

/** In an attribute, a colour may lack its `#`. */
function colour(property: string, value: string | null): string | null {
  const [, digits, name] =
    /^(?:#?([\da-f]{6}|[\da-f]{3})|([a-z]+))$/i.exec(value?.trim() ?? '') ?? [];
  return digits || name ? `${property}:${name ?? `#${digits}`}` : null;
}
