// For the commands that print parts of a page: `--remove` and `--base`.
import {
  type Document,
  type Element,
  type Fragment,
  insertBefore,
  removeNode,
  removeNodes,
} from '@x/html-ast';
import type { AllLimits } from '@x/html-core/limits';
import { resolveLinks } from '@x/html-links';
import { select, selectAll } from '@x/html-query';
import type { Option } from 'commander';
import { repeated } from '../options.js';
import type { Page } from './page.js';

type Root = Document | Fragment;

export interface PartOptions {
  limits?: AllLimits;
  remove?: string[];
}

export function removeOption(): Option {
  return repeated('-r, --remove <selector>', 'remove these elements first');
}

/** The tree of a page, and what the URLs in any part of it are relative to. */
export class Parts {
  /** It still counts once it is removed, or left out of a copy. */
  readonly base: Element | null;

  constructor(
    readonly root: Root,
    private readonly page: Page,
    private readonly encoding: string,
    private readonly options: PartOptions,
  ) {
    this.base = select(root, 'base[href]');
  }

  static async of(page: Page, options: PartOptions): Promise<Parts> {
    const { document, encoding } = await page.load();
    return new Parts(document, page, encoding, options);
  }

  /** The tree, without the elements of `--remove`. */
  prune(): Root {
    const { root, options } = this;
    removeNodes((options.remove ?? []).flatMap((unwanted) => selectAll(root, unwanted)));
    return root;
  }

  /** Makes the URLs of a part absolute, if the page has a URL or a `<base>`. */
  resolve<Part extends Root>(part: Part, { lazy = false } = {}): Part {
    const { base, page, encoding, options } = this;
    if (page.url === undefined && base === null) return part;
    const isLent = base !== null && select(part, 'base[href]') !== base;
    if (isLent) insertBefore(part, base, part.children[0] ?? null);
    resolveLinks(part, { url: page.url, encoding, lazy, limits: options.limits });
    if (isLent) removeNode(base);
    return part;
  }
}
