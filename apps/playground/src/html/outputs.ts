import { byId, copyOnClick, create, formatCount } from '../dom.js';
import type { Fact, Markup } from './worker/conversions.js';

const MAX_SHOWN_LENGTH = 100_000;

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

/** Connects a block of text to its Copy button, and returns a function that fills it. */
export function textOutput(id: string): (text: string) => void {
  let whole = '';
  copyOnClick(byId(`${id}-copy`), () => whole);
  return (text) => {
    whole = text;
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

/** Lists the metadata. */
export function showMetadata(facts: Fact[]): void {
  const items = facts.flatMap(([name, text]) => [
    create('dt', {}, [name]),
    create('dd', {}, [text.slice(0, MAX_SHOWN_LENGTH)]),
  ]);
  byId('metadata').replaceChildren(...items);
}
