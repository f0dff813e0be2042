import type { Attribute } from './types.js';

/** Up to this many, comparing interned names one by one is faster than keeping a set. */
const FEW = 16;

/** Collects the attributes of one tag after another. */
export class AttributeList {
  count = 0;
  private readonly items: Attribute[] = [];
  private names: Set<string> | null = null;

  /** Adds an attribute. False if the tag already has one of that name. */
  add(name: string, value: string): boolean {
    const { items, count } = this;
    if (count < FEW) {
      for (let i = 0; i < count; i++) if ((items[i] as Attribute).name === name) return false;
    } else if (!this.addName(name)) {
      return false;
    }
    if (count < items.length) items[count] = { name, value };
    else items.push({ name, value });
    this.count = count + 1;
    return true;
  }

  /** Hands over the attributes, in an array of their exact size, and starts afresh. */
  take(): Attribute[] {
    const { items, count } = this;
    this.count = 0;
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
