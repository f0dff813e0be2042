// The marks in a text that lead to notes, and the notes that stand in the text itself.
import { words } from '@x/html-core/ascii';
import { BLOCKS } from '@x/html-core/elements';
import {
  attribute,
  type ChildNode,
  type Element,
  hasAttribute,
  isHtml,
  parentElement,
} from '@x/html-core/nodes';
import {
  classOf,
  elementBeside,
  fragmentOf,
  isAlone,
  isSolid,
  leadingElement,
  namesIn,
  positionOf,
  shortText,
} from './nearby.js';

/** A link that may lead to a note. Only its target can tell. */
export interface Candidate {
  link: Element;
  /** The link, or the `<sup>` around it. */
  mark: Element;
  fragment: string;
  /** Without its brackets. */
  label: string;
  /** Whether a role or a class says that it is a mark. */
  isDeclared: boolean;
  /** Whether it is raised or in brackets, as marks are. */
  isSetOff: boolean;
}

const LABEL =
  /^(?:(?:note|nb|n|fn) ?)?(?:\p{Nd}{1,4}(?:[a-z]|:\d{1,3})?|[a-z]{1,2}|[α-ω]|[ivx]{1,5}|[*†‡§‖¶◊∆]{1,3})$/iu;
/** A wiki names its groups of notes in any language, as in "Anm. 1". Unless raised, that is a "Table 1". */
const GROUP_LABEL = /^[\p{L}-]{1,12}\.? ?\p{Nd}{1,3}$/u;
const LONGEST_LABEL = 30;
const MARK_NAME = /foot-?note|end-?note|noteref|fn-?ref/i;
const BACK_NAME = /back|return|reverse/i;

const NOTE_BLOCKS = /* @__PURE__ */ words('aside div p section');
const DECLARED_NOTE = /(?:^|\s)(?:doc-)?footnote(?:-definition)?(?:\s|$)/;

const SIDENOTE = /(?:^|\s)(?:side-?note|margin-?note|(?:inline-)?footnote|ltx_note)(?:\s|$)/i;
const SIDENOTE_HOLDERS = /* @__PURE__ */ words('small span');

/** A label without the brackets and the point around it. */
export function bare(label: string): string {
  return label.replace(/^[[(\s]+|[\]).:\s]{1,4}$/g, '');
}

export function candidateOf(link: Element): Candidate | null {
  const fragment = isHtml(link, 'a') ? fragmentOf(link) : null;
  const text = fragment ? shortText(link) : null;
  if (!fragment || text === null || text.length > LONGEST_LABEL || isDeclaredBacklink(link)) {
    return null;
  }
  const label = bare(text);
  const mark = markAround(link, label);
  const isDeclared =
    hasMarkRole(link) || (LABEL.test(label) && MARK_NAME.test(classOf(link) + classOf(mark)));
  const isRaised = [mark, parentElement(link), leadingElement(link)].some((at) =>
    isHtml(at, 'sup'),
  );
  if (!(isDeclared || LABEL.test(label) || (isRaised && GROUP_LABEL.test(label)))) return null;
  const isSetOff = isRaised || /^[[(*†‡]/.test(text);
  return isDeclared || isSetOff || /^\d/.test(label)
    ? { link, mark, fragment, label, isDeclared, isSetOff }
    : null;
}

/** Whether a link looks like the mark of a footnote. Where none does, `findFootnotes` finds none. */
export function mayBeFootnoteMark(link: Element): boolean {
  return candidateOf(link) !== null;
}

/** Whether the texts on both sides of a mark put it in square brackets. */
export function isInBrackets(mark: Element): boolean {
  const at = positionOf(mark);
  const [before, after] = [mark.parent?.children[at - 1], mark.parent?.children[at + 1]];
  if (before?.type !== 'text' || after?.type !== 'text') return false;
  return before.text.endsWith('[') && after.text.startsWith(']');
}

function hasMarkRole(link: Element): boolean {
  const roles = `${namesIn(link, 'role')} ${namesIn(link, 'epub:type')} ${namesIn(link, 'rel')}`;
  return /noteref|footnote/.test(roles) || hasAttribute(link, 'data-footnote-ref');
}

export function isDeclaredBacklink(link: Element): boolean {
  if (attribute(link, 'role') === 'doc-backlink' || attribute(link, 'rev') === 'footnote')
    return true;
  const classes = classOf(link);
  return (
    hasAttribute(link, 'data-footnote-backref') ||
    (BACK_NAME.test(classes) && /note|fn/i.test(classes))
  );
}

function markAround(link: Element, label: string): Element {
  const parent = parentElement(link);
  if (!parent || !isHtml(parent, 'sup')) return link;
  return isAlone(link) || bare(shortText(parent) ?? '') === label ? parent : link;
}

/** Whether an element is a note in the middle of its sentence, which a style sheet moves aside. */
export function isSidenote(element: Element): boolean {
  const isNamed = SIDENOTE.test(classOf(element)) || attribute(element, 'role') === 'doc-footnote';
  if (!isNamed || !isHtml(element, SIDENOTE_HOLDERS) || !followsText(element)) return false;
  // The same names are given to a mark.
  const text = shortText(element);
  return text === null || (/\p{L}/u.test(text) && !LABEL.test(bare(text)));
}

/** Small print that starts a line is named so too, but is a note on nothing. */
function followsText(element: Element): boolean {
  const at = positionOf(element);
  const before = elementBeside(element, -1);
  if (isHtml(before, 'br') || isHtml(before, BLOCKS)) return false;
  return at > 1 || (at === 1 && isSolid(element.parent?.children[0] as ChildNode));
}

/** Whether a block says that it is one note. Only such a note may come before its marks. */
export function isDeclaredNote(element: Element): boolean {
  if (!isHtml(element, NOTE_BLOCKS) || !hasAttribute(element, 'id')) return false;
  return DECLARED_NOTE.test(`${namesIn(element, 'role')} ${classOf(element)}`);
}

/** Whether an element only numbers a sidenote, or opens it on a small screen. */
export function isSidenoteLabel(element: Element): boolean {
  if (
    !/margin-toggle|side-?note-(?:number|toggle)|ltx_note_(?:mark|type)|ltx_tag_note/.test(
      classOf(element),
    )
  ) {
    return false;
  }
  return (shortText(element)?.length ?? Infinity) < LONGEST_LABEL / 2;
}
