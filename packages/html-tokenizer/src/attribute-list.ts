import { LimitError } from './limit-error.js';
import type { Attribute } from './types.js';

/** Up to this many, comparing interned names one by one is faster than keeping a set. */
export const FEW = 16;

/** Collects the attributes of one tag after another. */
export class AttributeList {
  count = 0;
  private readonly items: Attribute[] = [];
  private names: Set<string> | null = null;
  /** Duplicates count against the limit too, since each may leave an error to be held. */
  private duplicates = 0;

  constructor(private readonly max: number) {}

  /** Adds an attribute. False if the tag already has one of that name. */
  add(name: string, value: string): boolean {
    const { items, count } = this;
    if (count + this.duplicates >= this.max) refuseAttributes('A tag has', this.max);
    if (count < FEW ? hasAttribute(items, count, name) : !this.addName(name)) {
      this.duplicates++;
      return false;
    }
    this.push(name, value);
    return true;
  }

  /** Whether `push` may take this name, as far as a quick look can tell. */
  isSurelyNew(name: string): boolean {
    const { items, count } = this;
    return count < FEW && count < this.max && !hasAttribute(items, count, name);
  }

  push(name: string, value: string): void {
    this.items[this.count++] = { name, value };
  }

  /** Hands over the attributes, in an array of their exact size, and starts afresh. */
  take(): Attribute[] {
    const { items, count } = this;
    this.count = this.duplicates = 0;
    // A literal is allocated inline, where `slice` is a call. Most tags have few attributes.
    switch (count) {
      case 0:
        return [];
      case 1:
        return [items[0]] as Attribute[];
      case 2:
        return [items[0], items[1]] as Attribute[];
      case 3:
        return [items[0], items[1], items[2]] as Attribute[];
      default:
        this.names = null;
        return items.slice(0, count);
    }
  }

  private addName(name: string): boolean {
    this.names ??= new Set(this.items.slice(0, this.count).map((item) => item.name));
    return !this.names.has(name) && Boolean(this.names.add(name));
  }
}

function hasAttribute(items: Attribute[], count: number, name: string): boolean {
  for (let i = 0; i < count; i++) if ((items[i] as Attribute).name === name) return true;
  return false;
}

export function refuseAttributes(subject: string, max: number): never {
  throw new LimitError(`${subject} too many attributes`, 'maxAttributes', max);
}
