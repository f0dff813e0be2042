// What a page's authors call an element, in a form that one pattern can search.
import type { Element } from '@x/html-ast';
import { words } from '@x/html-core/ascii';

const NAMING = /* @__PURE__ */ words(`class data-hook data-qa data-role data-test data-test-id
  data-testid id itemprop property rel role slot`);

/** Longer lists are all styling. */
const MAX_LENGTH = 300;

/** `has-signature`, `no-avatar` and `main-with-sidebar` tell of what is inside, and `tag-comments` of a subject. */
const STATES =
  /(?<= )(?:has|no|with|without|tag|category)-\S*|-(?:has|with|without)-\S*|(?<= )\S*[:[]\S*/g;

export class Names {
  private readonly known = new Map<string, string>();

  /** ` post-body user-content ` for `class="postBody user_content"`. */
  of({ tagName, attributes }: Element): string {
    let written = tagName.includes('-') ? tagName : '';
    for (const { name, value } of attributes) {
      if (NAMING.has(name)) written += ` ${value.slice(0, MAX_LENGTH)}`;
    }
    if (written === '') return '';
    let names = this.known.get(written);
    if (names === undefined) {
      names = ` ${written} `
        .replace(/([a-z])([A-Z\d])/g, '$1-$2')
        .replace(/[-_]+/g, '-')
        .replace(/\s+/g, ' ')
        .toLowerCase()
        .replace(STATES, '');
      this.known.set(written, names);
    }
    return names;
  }
}
