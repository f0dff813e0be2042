import type { OpenElement } from './open-elements.js';
import type { Is } from './tags.js';

/** The open elements of one category, bottom first, as far as the stack has been looked at. */
interface Category {
  members: OpenElement[];
  seenRank: number;
}

/**
 * Finds the topmost open element of a category, such as the boundaries of scope.
 *
 * Well-nested markup seldom asks, so pushing and popping do nothing for it. It catches up when
 * asked, and looks at each element once, so the total work is linear at any depth.
 */
export class Landmarks {
  private readonly categories = new Map<Is, Category>();

  topRank(flag: Is, current: OpenElement): number {
    const category = this.categoryOf(flag);
    const { members, seenRank } = category;
    while (members.length > 0 && !(members[members.length - 1] as OpenElement).isOpen)
      members.pop();

    let open = current;
    while (open.rank > seenRank) open = open.below;
    for (let next = open.above; next !== null; next = next.above) {
      if (next.flags & flag) members.push(next);
    }
    category.seenRank = Math.max(seenRank, current.rank);
    return members.length > 0 ? (members[members.length - 1] as OpenElement).rank : 0;
  }

  private categoryOf(flag: Is): Category {
    let category = this.categories.get(flag);
    if (category === undefined) {
      category = { members: [], seenRank: 0 };
      this.categories.set(flag, category);
    }
    return category;
  }
}
