// Objects that answer to `[0]` and to names. https://webidl.spec.whatwg.org/#js-legacy-platform-objects

export const SOURCE = Symbol('source');

/** What a collection holds at the moment that it is asked. An array will do. */
export interface Source<Item> {
  readonly length: number;
  /** Is never given a negative index. */
  at(index: number): Item | null | undefined;
  named?(name: string): object | null;
  names?(): string[];
}

export class Indexed<Item> {
  declare readonly [SOURCE]: Source<Item>;

  constructor(source: Source<Item>) {
    this[SOURCE] = source;
  }

  get length(): number {
    return this[SOURCE].length;
  }

  item(index: number): Item | null {
    return this[SOURCE].at(index >>> 0) ?? null;
  }

  *[Symbol.iterator](): Generator<Item> {
    const source = this[SOURCE];
    for (let index = 0; index < source.length; index++) yield source.at(index) as Item;
  }
}

/** One that also has the methods of an array for going through it. */
export class IterableIndexed<Item> extends Indexed<Item> {
  forEach(call: (item: Item, index: number, list: this) => void, receiver?: unknown): void {
    const source = this[SOURCE];
    const { length } = source;
    for (let index = 0; index < length && index < source.length; index++) {
      call.call(receiver, source.at(index) as Item, index, this);
    }
  }

  keys(): Iterator<number> {
    return Array.prototype.keys.call(this);
  }

  values(): Iterator<Item> {
    return this[Symbol.iterator]();
  }

  entries(): Iterator<[number, Item]> {
    return Array.prototype.entries.call(this);
  }
}

const LAST_DIGIT = '9'.charCodeAt(0);

/** The index that a property name stands for, or -1. */
export function indexFrom(key: string | symbol): number {
  if (typeof key !== 'string' || key.charCodeAt(0) > LAST_DIGIT) return -1;
  const index = Number(key) >>> 0;
  return String(index) === key ? index : -1;
}

function itemAt(target: Indexed<unknown>, key: string | symbol): unknown {
  const index = indexFrom(key);
  if (index >= 0) return target[SOURCE].at(index) ?? undefined;
  const source = target[SOURCE];
  if (!source.named || typeof key !== 'string' || key in target) return undefined;
  return source.named(key) ?? undefined;
}

const TRAPS: ProxyHandler<Indexed<unknown>> = {
  // Each loop asks for the length at every step.
  get: (target, key) =>
    key === 'length' ? target.length : (itemAt(target, key) ?? Reflect.get(target, key)),
  set: (target, key, value) => indexFrom(key) < 0 && Reflect.set(target, key, value),
  has: (target, key) => itemAt(target, key) !== undefined || key in target,
  ownKeys(target) {
    const indexes = Array.from({ length: target.length }, (_, index) => String(index));
    const names = target[SOURCE].names?.().filter((name) => !(name in target)) ?? [];
    return [...new Set([...indexes, ...names, ...Reflect.ownKeys(target)])];
  },
  getOwnPropertyDescriptor(target, key) {
    const value = itemAt(target, key);
    if (value === undefined) return Reflect.getOwnPropertyDescriptor(target, key);
    return { value, enumerable: indexFrom(key) >= 0, configurable: true };
  },
};

/** Gives a collection its indexes and names as properties, which follow its source. */
export function live<List extends Indexed<unknown>>(list: List): List {
  return new Proxy<List>(list, TRAPS);
}

/** The same items, without their names. */
export function positionsOnly<Item>(source: Source<Item>): Source<Item> {
  return {
    get length() {
      return source.length;
    },
    at: (index) => source.at(index),
  };
}
