// A name and its namespace as one string: `p`, `svg a`, `math mi`, `title`, `xlink href`.
import type { Attribute, Element } from '@x/html-ast';
import { splitOnWhitespace } from '@x/html-core/ascii';
import { NAMESPACES } from '@x/html-core/namespaces';

/** The key of a name in a configuration. A name that no tree can have gets a key that none has. */
export function keyOf(name: string, namespace: string | null, usual: string | null): string {
  if (namespace === usual && !name.includes(' ')) return name;
  const [short = `{${namespace ?? ''}}`] =
    Object.entries(NAMESPACES).find(([, url]) => url === namespace) ?? [];
  return `${short} ${name}`;
}

export function elementKey({ namespace, tagName }: Element): string {
  return namespace === 'html' ? tagName : `${namespace} ${tagName}`;
}

export function attributeKey({ namespace, name }: Attribute): string {
  return namespace === undefined ? name : `${namespace} ${name.slice(name.indexOf(':') + 1)}`;
}

/** The keys of a list of names in SVG or MathML. */
export function keysIn(namespace: 'svg' | 'math', names: string): string[] {
  return splitOnWhitespace(names).map((name) => `${namespace} ${name}`);
}

/** The namespace in a key: our name for it, an unknown one in braces, or empty for the usual one. */
export function namespaceIn(key: string): string {
  return key.slice(0, Math.max(key.indexOf(' '), 0));
}

/** The name in a key. */
export function nameIn(key: string): string {
  return key.slice(key.indexOf(' ') + 1);
}
