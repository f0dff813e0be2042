// The URL, `#view/packed-fields`, holds the view that is shown, and is what people share.
import { byId } from '../dom.js';
import { oneAtATime } from '../one-at-a-time.js';
import { fits, keep, keptFor } from './entries.js';
import type { Fields, View } from './fields.js';
import { pack, unpack } from './packing.js';

type ViewName = 'html' | 'percent';

/** In milliseconds. Safari refuses more than 100 changes of the URL in 10 seconds. */
const PAUSE = 120;

const DAMAGED = 'This URL is damaged or cut short, so its text could not be read.';
const TOO_LONG_TO_SHARE = 'This text is too long to share: the URL does not hold it.';
const TOO_LONG_TO_KEEP = 'This text is too long to share, and a reload will lose it.';
const LOST = 'The text was too long to keep. Your settings stay: open or paste it again.';

/** Shows the view that the URL names, and keeps the history and the fields in step. */
export function startHistory(views: Record<ViewName, View>): void {
  const entries = Object.entries(views);
  const samples = new Map(entries.map(([name, view]) => [name, JSON.stringify(view.read())]));
  /** Stands for the stay at one entry. A save must not reach another, nor one that is still unread. */
  let visit = { isRead: false };

  const readAll = (): Record<string, Fields> =>
    Object.fromEntries(
      entries.map(([name, view]) => [name, { ...view.read(), ...view.readPrivate?.() }]),
    );

  const save = oneAtATime(async () => {
    const current = visit;
    if (!current.isRead) return;
    const { name } = readUrl();
    const fields = views[name].read();
    const canKeep = fits(fields);
    const isSample = canKeep && JSON.stringify(fields) === samples.get(name);
    const packed = isSample ? '' : canKeep ? await pack(fields) : null;
    if (current !== visit) return;
    keep(readAll(), packed ? `#${name}/${packed}` : `#${name}`);
    notify(packed !== null ? '' : canKeep ? TOO_LONG_TO_SHARE : TOO_LONG_TO_KEEP);
    await new Promise((resolve) => setTimeout(resolve, PAUSE));
  });

  async function follow(): Promise<void> {
    const current = { isRead: false };
    visit = current;
    const { name, packed } = readUrl();
    show(name, entries);
    const kept = keptFor(name);
    const fields = kept?.fields ?? (packed ? await unpack(packed) : undefined);
    if (current !== visit) return;
    current.isRead = true;
    if (fields) views[name].write(fields);
    views[name].reveal?.();
    if (fields === null) notify(DAMAGED);
    else if (kept?.lacksText) notify(LOST);
    else save();
  }

  // The browser would scroll away from what a view reveals.
  history.scrollRestoration = 'manual';
  // Unlike `hashchange`, this also comes between two entries that have the same URL.
  addEventListener('popstate', follow);
  // A browser may clear text fields in a page that it kept for Back.
  addEventListener('pageshow', ({ persisted }) => persisted && follow());
  for (const [name, view] of entries) {
    const kept = keptFor(name);
    if (kept && name !== readUrl().name) view.write(kept.fields);
    view.root.addEventListener('input', save);
    // The entry that a link leaves may still be waiting for its save.
    byId(`${name}-link`).addEventListener('click', () => visit.isRead && keep(readAll()));
  }
  follow();
}

function readUrl(): { name: ViewName; packed: string } {
  const [name, packed = ''] = location.hash.slice(1).split('/');
  return { name: name === 'percent' ? name : 'html', packed };
}

function show(chosen: ViewName, views: [string, View][]): void {
  for (const [name, { root }] of views) {
    root.hidden = name !== chosen;
    byId(`${name}-link`).ariaCurrent = name === chosen ? 'page' : null;
  }
}

function notify(text: string): void {
  // Writing the same words again would have a screen reader repeat them at every key.
  if (byId('notice').textContent !== text) byId('notice').textContent = text;
}
