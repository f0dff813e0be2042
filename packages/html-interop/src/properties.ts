import type { Attribute, Namespace } from '@x/html-ast';
import type { Properties } from 'hast';
import { h, s } from 'hastscript';

/** Attributes as hast names and types them: `class="a b"` becomes `className: ['a', 'b']`. */
export function toProperties(attributes: Attribute[], namespace: Namespace): Properties {
  if (attributes.length === 0) return {};
  const values: Record<string, string> = {};
  for (const { name, value } of attributes) {
    // hast's utilities throw on a property that every object has, such as `constructor`.
    if (!(name in Object.prototype)) values[name] = value;
  }
  return (namespace === 'svg' ? s : h)('', values).properties;
}
