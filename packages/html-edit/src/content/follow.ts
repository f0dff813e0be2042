// The fast path of the last check, which builds no second tree.
import { type Element, TreeFollower, type TreeListener } from '@x/html-ast';
import { isBlank } from '@x/html-core/ascii';
import { holdsText, ROOTS } from '../elements.js';
import { blankPreamble } from '../reading/preamble.js';
import type { Source } from '../source.js';
import { Digest } from './lines.js';
import { Outline } from './outline.js';

export function canFollow({ dialect, options }: Source): boolean {
  return dialect === null && !options.xhtml && !options.fragment && !options.noscriptAsWritten;
}

/** The digest of a page's outline. Null unless the parser leaves all nodes in the order of the source. */
export function followOutline(source: Source, html: string, bodyEnd: number): Digest | null {
  const digest = new Digest();
  const outline = new Outline(bodyEnd, source, digest);
  const { document } = source;
  const open: Element[] = [];
  /** A second `<html>` or `<body>` tag adds to the attributes of the first. */
  const roots = new Map<Element, number>();
  let isInOrder = true;
  const expectIn = (parent: Element | null) => {
    isInOrder &&= parent === (open.at(-1) ?? null);
  };

  const listener: TreeListener<Element> = {
    onOpen(opened, parent) {
      const element = opened as Element;
      expectIn(parent);
      isInOrder &&= element.tagName !== 'frameset' && element.tagName !== 'selectedcontent';
      if (ROOTS.has(element.tagName)) roots.set(element, element.attributes.length);
      outline.open(element);
      open.push(element);
      return element;
    },
    onClose(element) {
      expectIn(element);
      outline.close(element);
      open.pop();
    },
    onMove() {
      isInOrder = false;
    },
    onText(token, parent) {
      if (isBlank(token.text)) return;
      expectIn(parent);
      isInOrder &&= parent !== null && holdsText(parent) && parent.tagName !== 'template';
      outline.leaf({ ...token, parent });
    },
    onComment: (token, parent) => outline.leaf({ ...token, parent: parent ?? document }),
    onProcessingInstruction: (token, parent) =>
      outline.leaf({ ...token, parent: parent ?? document }),
    onDoctype({ start, end }) {
      isInOrder &&= roots.size === 0;
      outline.leaf({
        type: 'doctype',
        name: '',
        publicId: '',
        systemId: '',
        start,
        end,
        parent: null,
      });
    },
  };
  const limits = { ...source.options.limits, maxTokenLength: Number.POSITIVE_INFINITY };
  const follower = new TreeFollower(listener, { scripting: document.scripting, limits });
  follower.write(blankPreamble(html));
  follower.end();
  outline.end();
  const keepsRoots = [...roots].every(([{ attributes }, count]) => attributes.length === count);
  return isInOrder && keepsRoots ? digest : null;
}
