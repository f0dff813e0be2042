import { detached } from '@x/html-core/engine';
import { domError } from '../algorithms/arguments.js';
import { read, write } from '../algorithms/attributes.js';
import { checkName } from '../algorithms/names.js';
import type { ElementView } from '../view/view.js';

/** https://html.spec.whatwg.org/#domstringmap */
export class DOMStringMap {}

const DATA_NAME = /^data-[^A-Z]*$/;
const NOT_A_KEY = /-[a-z]/;

export function camelCase(name: string): string {
  return name.replace(/-([a-z])/g, (_, letter: string) => letter.toUpperCase());
}

function attributeFor(key: string): string {
  return `data-${key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}

export function datasetOf(element: ElementView): DOMStringMap {
  const valueFor = (key: string | symbol): string | null =>
    typeof key === 'string' && !NOT_A_KEY.test(key) ? read(element, attributeFor(key)) : null;

  return new Proxy(new DOMStringMap(), {
    get: (target, key) => valueFor(key) ?? Reflect.get(target, key),
    has: (target, key) => valueFor(key) !== null || key in target,
    set(target, key, value) {
      if (typeof key !== 'string') return Reflect.set(target, key, value);
      if (NOT_A_KEY.test(key)) throw domError('Syntax', `Write "${key}" as "${camelCase(key)}".`);
      write(element, checkName(attributeFor(key), 'attribute'), `${value}`);
      return true;
    },
    deleteProperty(_, key) {
      if (valueFor(key) !== null) write(element, attributeFor(key as string), null);
      return true;
    },
    ownKeys() {
      const names = element._node.attributes
        .map(({ name }) => name)
        .filter((name) => DATA_NAME.test(name));
      return [...new Set(names.map((name) => detached(camelCase(name.slice('data-'.length)))))];
    },
    getOwnPropertyDescriptor(_, key) {
      const value = valueFor(key);
      if (value === null) return undefined;
      return { value, writable: true, enumerable: true, configurable: true };
    },
  });
}
