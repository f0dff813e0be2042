import type { ChildNode } from '@x/html-ast';

/**
 * A list of nodes that is quick to change at either end, and near wherever it was last changed.
 * They stand in a circle with one gap, and a change first turns the circle to bring the gap there.
 */
export class Ring<Item extends ChildNode = ChildNode> {
  length = 0;
  private slots: (Item | undefined)[] = [];
  /** The slot that follows the gap. */
  private head = 0;
  /** The index in the list of the child in that slot. */
  private headIndex = 0;
  // So many children at either end are known not to be elements.
  private leading = 0;
  private trailing = 0;

  constructor(children: Item[]) {
    this.fill(children);
  }

  /** The child at an index from 0. */
  at(index: number): Item | undefined {
    if (index >= this.length) return undefined;
    return this.slots[this.slot((index - this.headIndex + this.length) % this.length)];
  }

  insert(index: number, child: Item): void {
    if (this.length === this.slots.length) this.fill(this.toArray());
    this.turnTo(index);
    this.head = this.slot(-1);
    this.slots[this.head] = child;
    this.headIndex = index;
    if (child.type === 'element') this.keepEndsOutside(index, this.length - index);
    this.length++;
  }

  remove(index: number): void {
    this.turnTo(index);
    this.slots[this.head] = undefined;
    this.head = this.slot(1);
    this.length--;
    this.headIndex = index === this.length ? 0 : index;
    if (index < this.leading) this.leading--;
    if (this.length - index < this.trailing) this.trailing--;
  }

  /** The index of the first element, or the length if there is none. */
  get firstElement(): number {
    while (this.leading < this.length && this.at(this.leading)?.type !== 'element') this.leading++;
    return this.leading;
  }

  /** The index of the last element, or -1. */
  get lastElement(): number {
    let index = this.length - 1 - this.trailing;
    for (; index >= 0 && this.at(index)?.type !== 'element'; index--) this.trailing++;
    return index;
  }

  toArray(): Item[] {
    const children: Item[] = [];
    for (let index = 0; index < this.length; index++) children.push(this.at(index) as Item);
    return children;
  }

  private keepEndsOutside(before: number, after: number): void {
    this.leading = Math.min(this.leading, before);
    this.trailing = Math.min(this.trailing, after);
  }

  private fill(children: Item[]): void {
    this.slots = [...children, ...new Array<undefined>(children.length + 1)];
    this.length = children.length;
    this.head = this.headIndex = 0;
  }

  private slot(offset: number): number {
    return (this.head + offset + this.slots.length) % this.slots.length;
  }

  /** Moves children across the gap, whichever way is shorter, until it is before this index. */
  private turnTo(index: number): void {
    const { length } = this;
    if (length === 0) return;
    const forward = (index - this.headIndex + length) % length;
    if (forward * 2 <= length) for (let i = 0; i < forward; i++) this.carry(0, length, 1);
    else for (let i = forward; i < length; i++) this.carry(length - 1, -1, -1);
  }

  private carry(from: number, to: number, step: 1 | -1): void {
    const child = this.slots[this.slot(from)];
    this.slots[this.slot(from)] = undefined;
    this.slots[this.slot(to)] = child;
    this.head = this.slot(step);
  }
}

/** Searches outwards from an index, and round the ends, so that any pass along a list is linear. */
export function indexNear(list: readonly ChildNode[] | Ring, node: object, start: number): number {
  const { length } = list;
  for (let step = 0; step < length; step++) {
    const distance = step % 2 === 0 ? step / 2 : length - (step + 1) / 2;
    const index = (start + distance) % length;
    if (list.at(index) === node) return index;
  }
  return -1;
}
