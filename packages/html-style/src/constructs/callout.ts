// Notes, tips and warnings that are set apart from the text: admonitions, callouts and alerts.
import { splitOnWhitespace, words } from '@x/html-core/ascii';
import { BLOCKS, HEADINGS } from '@x/html-core/elements';
import { childNamed, type Element, htmlName, isHtml } from '@x/html-core/nodes';
import { classOf, findNear, leadingElement, namesIn, shortText } from './nearby.js';

/** The five kinds that GitHub has. */
export type CalloutKind = 'note' | 'tip' | 'important' | 'warning' | 'caution';

/** A note, tip or warning. */
export interface Callout {
  kind: CalloutKind;
  /** The element that it starts with, if that names it. */
  title: Element | null;
  /** Whether the title only says the kind, as "Warning" does. */
  isTitleKind: boolean;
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
  /admonition|callout|(?:^|[\s_-])(?:alert|aside|notices?|notecard)(?![a-z])|(?:^|\s)hint(?![a-z])|(?:custom|hint)-(?:block|container)|blockquote-tag|information-macro/i;
/** With one of these, it needs none. */
const SURE_FAMILY = /(?:^|\s)(?:admonition(?:block)?|callout|notecard)(?:\s|$)/i;
/** These are kinds that mean little else, even without a family. */
const SURE_KIND = /(?:^|\s)(?:note|tip|important|warning|caution|danger)(?:\s|$)/i;
/** `callout-body` is a part of one, and `text-danger` a colour. */
const PART = /title|head|body|content|icon|text|link|list|^(?:bg|border|btn)-/i;
const OTHER_NOTE = /footnote|sidenote|hatnote|citation/i;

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
  const isSure = byRole !== undefined || stated !== '' || SURE_FAMILY.test(classes);
  const hasFamily = isSure || FAMILY.test(classes);
  if (!(hasFamily || SURE_KIND.test(classes)) || OTHER_NOTE.test(classes)) return null;

  const named = kindIn(`${stated} ${hasFamily ? namesIn(element, 'data-type') : ''} ${classes}`);
  const title = titleOf(element);
  const label = title ? labelOf(title) : '';
  const kind = named ?? (isSure ? (KINDS.get(label) ?? byRole ?? 'note') : undefined);
  if (!kind || childNamed(element, 'h1')) return null;
  // Teasers and adverts are called callouts too.
  if (!named && !byRole && !/admonition/.test(classes) && findNear(element, isOfTeaser))
    return null;
  const isTitled = title !== null && (KINDS.has(label) || /title/i.test(classOf(title)));
  const isSetApart =
    element.tagName !== 'div' && element.tagName !== 'p' && element.tagName !== 'section';
  const isAlarm = kind === 'warning' || kind === 'caution';
  if (!(hasFamily || isTitled || isSetApart || isAlarm || startsWithKind(element))) return null;
  const isTitleKind = label === kind && shortText(element) !== shortText(title as Element);
  return { kind, title, isTitleKind };
}

function isOfTeaser({ tagName }: Element): boolean {
  return tagName === 'h2' || tagName === 'img' || tagName === 'form';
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
