// An id or a name can shadow a global of the page, or take over one of its anchors. A prefix prevents both.
import { type Element, type Node, walk } from '@x/html-ast';
import { words } from '@x/html-core/ascii';
import { attribute } from '@x/html-core/nodes';
import { placeOf } from './addresses.js';

const ID_LISTS = /* @__PURE__ */ words(`aria-activedescendant aria-controls aria-describedby
  aria-details aria-errormessage aria-flowto aria-labelledby aria-owns commandfor for form headers
  interestfor itemref list popovertarget`);

/** `#` alone leads to the top of the page, and `#:~:` to a piece of text. */
const FRAGMENT = /^([\0- ]*#)(?!:~:|[\0- ]*$)(.*)$/s;
const FRAGMENT_IN_CSS = /(url\(\s*["']?#)([^\s"')]+)/gi;

/** Puts a prefix before the ids and names of one tree, and before the references to them. */
export class IdPrefixer {
  private targets: Set<string | null> | undefined;

  constructor(
    private readonly prefix: string,
    private readonly root: Node,
  ) {}

  valueOf(element: Element, name: string, value: string): string {
    if (name === 'id' || name === 'name') return this.prefixed(value);
    // MathML has a `form` of its own.
    if (ID_LISTS.has(name) && (name !== 'form' || element.namespace === 'html')) {
      return value.replace(/[^\t\n\f\r ]+/g, (id) => this.prefixed(id));
    }
    if (!value.includes('#')) return value;
    if (placeOf(element, name)?.syntax === 'css') {
      return value.replace(FRAGMENT_IN_CSS, (_, before, id) => before + this.prefixed(id));
    }
    if (name !== 'href' && name !== 'xlink:href' && name !== 'usemap') return value;
    return value.replace(FRAGMENT, (link, before, id) =>
      this.leadsToTop(id) ? link : before + this.prefixed(id),
    );
  }

  /** One that has the prefix is left alone, so that a second pass changes nothing. */
  private prefixed(id: string): string {
    return id === '' || id.startsWith(this.prefix) ? id : this.prefix + id;
  }

  /** https://html.spec.whatwg.org/#the-indicated-part-of-the-document */
  private leadsToTop(fragment: string): boolean {
    if (!/^top$/i.test(fragment)) return false;
    this.targets ??= targetsIn(this.root);
    return !this.targets.has(fragment);
  }
}

function targetsIn(root: Node): Set<string | null> {
  const targets = new Set<string | null>();
  for (const node of walk(root)) {
    if (node.type === 'element') targets.add(attribute(node, 'id')).add(attribute(node, 'name'));
  }
  return targets;
}
