// Notes, tips and warnings that are set apart from the text: admonitions, callouts and alerts.
import { splitOnWhitespace, words } from '@x/html-core/ascii';
import { BLOCKS, HEADINGS } from '@x/html-core/elements';
import { childNamed, type Element, htmlName, isHtml } from '@x/html-core/nodes';
import {
  classOf,
  findNear,
  isForScreenReaders,
  leadingElement,
  namesIn,
  shortText,
} from './nearby.js';

/** The five kinds that GitHub has. */
export type CalloutKind = 'note' | 'tip' | 'important' | 'warning' | 'caution';

/** A note, tip or warning. */
export interface Callout {
  kind: CalloutKind;
  /** The element that it starts with, if that names it. */
  title: Element | null;
  /** Whether the title only says the kind, as "Warning" does. */
  isTitleKind: boolean;
  /** A part of the title that says the kind to screen readers. */
  spokenKind: Element | null;
}

const KINDS = /* @__PURE__ */ kindsOf({
  note: 'note info information seealso todo abstract question example remark',
  tip: 'tip hint success',
  important: 'important',
  warning: 'warning warn attention',
  caution: 'caution danger error failure bug',
});

const ROLES = /* @__PURE__ */ new Map<string, CalloutKind>([
  ['note', 'note'],
  ['doc-notice', 'note'],
  ['doc-tip', 'tip'],
]);

const HOLDERS = /* @__PURE__ */ words('aside blockquote details div dl p section');

/** With one of these in its classes, an element only needs a kind. */
const FAMILY =
  /admonition|callout|(?:^|[\s_-])(?:alert|aside|notices?|notecard)(?![a-z])|(?:^|\s)hint(?![a-z])|(?:custom|hint)-(?:block|container)|blockquote-tag|information-macro|(?:^|\s)prompt-/i;
/** With one of these, it needs none. */
const SURE_FAMILY = /(?:^|\s)(?:admonition(?:block)?|callout|notecard)(?:\s|$)/i;
/** These are kinds that mean little else, even without a family. */
const SURE_KIND = /(?:^|\s)(?:note|tip|important|warning|caution|danger)(?:\s|$)/i;
/** `callout-body` is a part of one, and `text-danger` a colour. */
const PART = /title|head|body|content|icon|text|link|list|^(?:bg|border|btn)-/i;
const OTHER_NOTE = /footnote|sidenote|hatnote|citation|(?:^|\s)details(?![a-z])/i;
/** A form or a shop answers with such an alert, and has it ready in the page. */
const STATUS = /error|success|failure|dismiss|hidden/i;
const EMOJI = /^\p{Extended_Pictographic}\ufe0f?$/u;
const EMOJI_KINDS = /* @__PURE__ */ kindsOf({
  note: '',
  tip: '💡',
  important: '❗',
  warning: '⚠',
  caution: '🚫 ⛔ 🚨',
});

const TITLE = /title|head(?:er|ing)|label/i;
const LONGEST_TITLE = 200;
const LEVELS_TO_TRY = 5;

function kindsOf(names: Record<CalloutKind, string>): Map<string, CalloutKind> {
  return new Map(
    Object.entries(names).flatMap(([kind, list]) =>
      splitOnWhitespace(list).map((name) => [name, kind as CalloutKind]),
    ),
  );
}

/** The callout that an element is, or null. */
export function calloutOf(element: Element): Callout | null {
  if (!HOLDERS.has(htmlName(element))) return null;
  const classes = classOf(element);
  // With another name, such a role is on a box of the sidebar, or on a badge.
  const name = namesIn(element, 'aria-label').toLowerCase();
  const byRole = name === '' || KINDS.has(name) ? ROLES.get(namesIn(element, 'role')) : undefined;
  const stated = namesIn(element, 'data-callout') || namesIn(element, 'data-callout-type');
  const emoji = /callout/.test(classes) ? emojiOf(element) : undefined;
  const isSure = byRole !== undefined || stated !== '' || !!emoji || SURE_FAMILY.test(classes);
  const hasFamily =
    isSure || FAMILY.test(classes) || (element.tagName === 'details' && KINDS.has(classes));
  if (!(hasFamily || SURE_KIND.test(classes)) || OTHER_NOTE.test(classes)) return null;

  // `is-info` is a kind only beside a family.
  const names = hasFamily
    ? `${namesIn(element, 'data-type')} ${classes.replace(/\bis-/g, '')}`
    : classes;
  const named = kindIn(`${stated} ${names}`) ?? EMOJI_KINDS.get(emoji ?? '');
  const title = titleOf(element);
  const label = title ? labelOf(title) : '';
  const kind = named ?? KINDS.get(label) ?? byRole ?? (isSure ? 'note' : undefined);
  if (!kind || childNamed(element, 'h1')) return null;
  const isOnlyCalledSo = !(named || byRole || stated || emoji || /admonition/.test(classes));
  if (isOnlyCalledSo && isTeaser(element)) return null;
  // The role is also given to the one-word labels of slides.
  if (byRole === 'note' && !named && /^\p{Lu}\p{L}+$/u.test(shortText(element) ?? '.')) return null;
  const isTitled = title !== null && (KINDS.has(label) || /title/i.test(classOf(title)));
  if (!isTitled && !isSure && isStatus(element)) return null;
  const isSetApart =
    element.tagName !== 'div' && element.tagName !== 'p' && element.tagName !== 'section';
  const isAlarm = kind === 'warning' || kind === 'caution';
  if (!(hasFamily || isTitled || isSetApart || isAlarm || startsWithKind(element))) return null;
  const isTitleKind = label === kind && shortText(element) !== shortText(title as Element);
  const spokenKind =
    title && findNear(title, (inner) => isForScreenReaders(inner) && KINDS.has(labelOf(inner)));
  return { kind, title, isTitleKind, spokenKind };
}

/** Adverts and slogans are called callouts too. */
function isTeaser(element: Element): boolean {
  const hasSentence = /[.!?:。]/.test(shortText(element) ?? '.');
  return !hasSentence || !!findNear(element, ({ tagName }) => /^(?:h2|img|form)$/.test(tagName));
}

function isStatus(element: Element): boolean {
  if (element.tagName === 'details' || startsWithKind(element)) return false;
  const isLive = namesIn(element, 'aria-live') !== '' || namesIn(element, 'role') === 'status';
  return isLive || STATUS.test(classOf(element));
}

/** The picture that some have in place of a title. */
function emojiOf(callout: Element): string | undefined {
  const first = leadingElement(callout);
  const text = (first && shortText(first)) ?? '';
  return EMOJI.test(text) ? [...text][0] : undefined;
}

/** A plain `note` gives way, since some generators put it beside the real kind. */
function kindIn(names: string): CalloutKind | undefined {
  const kinds = splitOnWhitespace(names.toLowerCase())
    .filter((name) => !PART.test(name))
    .flatMap((name) => (KINDS.has(name) || FAMILY.test(name) ? name.split(/[_-]+/) : []))
    .flatMap((word) => KINDS.get(word.replace(/^admonition/, '')) ?? []);
  // `hint` is a family too, as in `hint hint-warning`.
  return kinds.findLast((kind) => kind !== 'note' && kind !== 'tip') ?? kinds.at(-1);
}

function titleOf(callout: Element): Element | null {
  let inner = leadingElement(callout);
  const isInTable = isHtml(inner, 'table');
  for (let level = 0; inner && level < LEVELS_TO_TRY; level++, inner = leadingElement(inner)) {
    const name = htmlName(inner);
    if (name === 'summary' || HEADINGS.has(name)) return inner;
    if (name === 'thead' || isHtml(inner.parent, 'p')) return null;
    if ((shortText(inner)?.length ?? Infinity) > LONGEST_TITLE) continue;
    if (!isInTable && TITLE.test(classOf(inner))) return inner;
    if ((isInTable ? name === 'td' : BLOCKS.has(name)) && KINDS.has(labelOf(inner))) return inner;
  }
  return null;
}

/** What a title says, in lower case. Some are only a picture. */
function labelOf(title: Element): string {
  const nameOf = (picture: Element) => namesIn(picture, 'alt') || namesIn(picture, 'title');
  const picture = findNear(title, (inner) => nameOf(inner) !== '');
  const text = shortText(title) || (picture ? nameOf(picture) : '');
  return /^\P{L}*(\p{L}+)\P{L}*$/u.exec(text)?.[1]?.toLowerCase() ?? '';
}

/** As in `<p class="note"><b>Note:</b> …`. */
function startsWithKind(element: Element): boolean {
  let inner = element;
  for (let level = 0; level < LEVELS_TO_TRY; level++) inner = leadingElement(inner) ?? inner;
  const [first] = inner.children;
  const word =
    first?.type === 'text' && /^\s*([a-z]+)\s*(?::|$)/i.exec(first.text.slice(0, 80))?.[1];
  return !!word && KINDS.has(word.toLowerCase());
}
