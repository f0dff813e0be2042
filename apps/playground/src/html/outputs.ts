import type { Span } from '@x/html-tokenizer';
import { byId, copyOnClick, create, formatCount } from '../dom.js';
import type { Card, Cards } from './worker/conversions.js';
import type { Fact } from './worker/facts.js';
import type { Markup } from './worker/preview.js';

const MAX_SHOWN_LENGTH = 100_000;
const MAX_CARDS = 500;

/** The frame's `sandbox` stops scripts and forms, and this policy stops every request. */
const PREVIEW_HEAD = `<!doctype html>
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>
  :root { color-scheme: light dark; font: 14px / 1.5 system-ui, sans-serif }
  body { margin: 12px; overflow-wrap: anywhere }
  body > :first-child { margin-top: 0 }
  a { color: LinkText; text-decoration: underline }
  pre { white-space: pre-wrap }
</style>
<body>`;

/** Returns a function that gives the Copy button of a result its text. With none, it is disabled. */
export function copyOutput(id: string): (text: string) => void {
  const button = byId<HTMLButtonElement>(`${id}-copy`);
  let whole = '';
  button.disabled = true;
  copyOnClick(button, () => whole);
  return (text) => {
    whole = text;
    button.disabled = text === '';
  };
}

/** Returns a function that fills a block of text, and its Copy button. */
export function textOutput(id: string): (text: string) => void {
  const offer = copyOutput(id);
  return (text) => {
    offer(text);
    byId<HTMLTextAreaElement>(id).value = text.slice(0, MAX_SHOWN_LENGTH);
    byId(`${id}-note`).textContent =
      text.length > MAX_SHOWN_LENGTH
        ? `The first ${formatCount(MAX_SHOWN_LENGTH)} characters are shown. Copy takes them all.`
        : '';
  };
}

/** The same for HTML, which is also previewed. */
export function markupOutput(id: string): (markup: Markup | null) => void {
  const showText = textOutput(id);
  return (markup) => {
    showText(markup?.html ?? '');
    byId(`${id}-preview-note`).textContent = markup?.isPreviewCut ? 'Only the start is shown.' : '';
    // Each load of the same frame would be an entry in the history, which Back must step through.
    const old = byId<HTMLIFrameElement>(`${id}-preview`);
    const frame = old.cloneNode() as HTMLIFrameElement;
    frame.srcdoc = PREVIEW_HEAD + (markup?.preview ?? '');
    if (frame.srcdoc !== old.srcdoc) old.replaceWith(frame);
  };
}

/** The same for cards. `point` is told of the source of the one under the pointer, or in focus. */
export function cardsOutput(
  id: string,
  point: (span: Span | null) => void,
): (result: Cards | null) => void {
  const offer = copyOutput(id);
  return (result) => {
    const { cards = [], json = '' } = result ?? {};
    const shown: HTMLElement[] = [];
    let room = MAX_SHOWN_LENGTH;
    for (const card of cards.slice(0, MAX_CARDS)) {
      if (room > 0) shown.push(cardElement({ ...card, text: card.text.slice(0, room) }, point));
      room -= card.text.length;
    }
    offer(json);
    byId(id).replaceChildren(...shown);
    byId(`${id}-count`).textContent = result && formatCount(cards.length);
    const isCut = room < 0 || shown.length < cards.length;
    byId(`${id}-note`).textContent = isCut ? 'Only the start is shown. Copy takes them all.' : '';
  };
}

function cardElement(card: Card, point: (span: Span | null) => void): HTMLElement {
  const { title, detail, text, span } = card;
  const heading = create('h3', {}, [title, ' ', create('span', { className: 'hint' }, [detail])]);
  const element = create('article', { className: 'card' }, [heading, create('pre', {}, [text])]);
  if (!span) return element;
  element.tabIndex = 0;
  for (const type of ['mousemove', 'focus']) element.addEventListener(type, () => point(span));
  for (const type of ['mouseleave', 'blur']) element.addEventListener(type, () => point(null));
  return element;
}

/** Fills a list of fields. */
export function showFacts(id: string, facts: Fact[]): void {
  const items = facts.flatMap(([label, text]) => [
    create('dt', {}, [label]),
    create('dd', {}, [text.slice(0, MAX_SHOWN_LENGTH)]),
  ]);
  byId(id).replaceChildren(...items);
}
