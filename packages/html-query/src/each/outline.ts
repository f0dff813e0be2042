import type { Element, ParentNode } from '@x/html-ast';
import { findElement } from '../selectors/search.js';

/** No element. It comes after them all, so the least of several numbers is the first one found. */
export const NONE = 2 ** 31 - 1;

/** The elements of a tree, numbered in document order, and how they stand to one another. */
export class Outline {
  readonly elements: Element[] = [];
  /** By number: the next sibling, or `NONE`. */
  readonly next: number[] = [];
  /** By number: the number after the last descendant. */
  readonly end: number[] = [];

  constructor(root: ParentNode) {
    const open: number[] = [];
    const add = (element: Element) => {
      const number = this.elements.push(element) - 1;
      this.next.push(NONE);
      this.end.push(number + 1);
      for (let last = open.at(-1); last !== undefined; last = open.at(-1)) {
        const earlier = this.elements[last] as Element;
        if (earlier === element.parent) break;
        if (earlier.parent === element.parent) this.next[last] = number;
        this.end[last] = number;
        open.pop();
      }
      open.push(number);
      return false;
    };
    if (root.type === 'element') add(root);
    findElement(root, add);
    for (const number of open) this.end[number] = this.elements.length;
  }

  /** The number itself if it is below `ancestor`, which it follows, and otherwise `NONE`. */
  within(ancestor: number, number: number): number {
    return number < (this.end[ancestor] as number) ? number : NONE;
  }
}
