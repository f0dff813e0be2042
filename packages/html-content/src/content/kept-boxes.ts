// Which elements the copy has: those around what is kept, and some that have nothing in them.
import { attribute } from '@x/html-core/nodes';
import { type Box, type Leaf, Mark, type Page } from '../page/types.js';
import { type Structures, TABLE_PARTS } from './structures.js';

export const enum Role {
  None,
  Around,
  /** A part of a table of data. */
  Tabular,
  /** An empty element that a link may lead to. */
  Anchor,
}

export class KeptBoxes {
  /** By the index of the box. */
  readonly roles: Uint8Array;
  /** The fragments that kept links lead to. */
  private readonly fragments = new Set<string>();

  constructor(page: Page, lines: Leaf[][], kept: Uint8Array, structures: Structures) {
    const roles = new Uint8Array(page.boxes.length);
    this.roles = roles;
    roles[0] = Role.Around;
    for (const line of lines) for (const { box } of line) this.keepAround(box);

    for (let index = 1; index < roles.length; index++) {
      const box = page.boxes[index] as Box;
      const outer = roles[(box.parent as Box).index];
      if (outer === Role.Tabular && TABLE_PARTS.has(box.tagName)) {
        // Empty cells keep the others in their columns.
        roles[index] = Role.Tabular;
      } else if (roles[index] === Role.Around) {
        if (structures.isTable(box)) roles[index] = Role.Tabular;
      } else if (box.first < box.end) {
        index = box.after - 1;
      } else if (outer !== Role.None && holdsPlace(box)) {
        roles[index] = Role.Around;
      } else if (box.after === index + 1 && this.isAnchor(box, page, kept)) {
        this.keepAround(box);
        roles[index] = Role.Anchor;
      }
    }
  }

  isLinkedTo({ element }: Box): boolean {
    const name = attribute(element, 'id') ?? attribute(element, 'name');
    return name !== null && this.fragments.has(name);
  }

  private keepAround(inner: Box): void {
    for (let box = inner; this.roles[box.index] === Role.None; box = box.parent as Box) {
      this.roles[box.index] = Role.Around;
      const href = box.marks & Mark.Link ? attribute(box.element, 'href') : null;
      if (href?.includes('#')) this.addFragment(href.slice(href.indexOf('#') + 1));
    }
  }

  private addFragment(fragment: string): void {
    this.fragments.add(fragment);
    try {
      this.fragments.add(decodeURIComponent(fragment));
    } catch {
      // Then it is only matched as it is written.
    }
  }

  /** Links from other pages lead to `<a name>`, and to what stands at a heading. */
  private isAnchor(box: Box, { blocks }: Page, kept: Uint8Array): boolean {
    const { element, first, marks } = box;
    if (!kept[first] && !kept[first - 1]) return false;
    if (this.isLinkedTo(box)) return true;
    if (element.tagName === 'a' && attribute(element, 'name') !== null) return true;
    const isAtHeading = marks & Mark.Heading || (kept[first] && blocks[first]?.level);
    return !!isAtHeading && box.container !== box && attribute(element, 'id') !== null;
  }
}

/** An empty line of a listing, or an empty item that the numbers count. */
function holdsPlace({ element, parent, marks }: Box): boolean {
  const isNumbered = element.tagName === 'li' && parent?.tagName === 'ol';
  return isNumbered || (marks & (parent?.marks ?? 0) & Mark.Code) !== 0;
}
