// The address, `#view/packed-fields`, holds the view that is shown, and is what people share.
// The history entry holds every view, so a reload also keeps what is hidden or too long to share.
import { byId } from '../dom.js';
import { oneAtATime } from '../one-at-a-time.js';
import type { Fields, View } from './fields.js';
import { pack, unpack } from './packing.js';

type ViewName = 'html' | 'percent';

/** In characters. Browsers limit the size of a history entry, and copy it at every save. */
const MAX_KEPT_LENGTH = 2_000_000;
/** In milliseconds. Safari refuses more than 100 changes of the address in 10 seconds. */
const PAUSE = 120;

const DAMAGED = 'This address is damaged or cut short, so its text could not be read.';
const TOO_LONG_TO_SHARE = 'This text is too long to share: the address does not hold it.';
const TOO_LONG_TO_KEEP = 'This text is too long to share, and a reload will lose it.';

/** Shows the view that the address names, and keeps the address and the fields in step. */
export function startHistory(views: Record<ViewName, View>): void {
  const entries = Object.entries(views);
  const samples = new Map(entries.map(([name, view]) => [name, JSON.stringify(view.read())]));
  /** The address that the fields belong to. A save must not overwrite one that is still unread. */
  let followed: string | null = null;

  const save = oneAtATime(async () => {
    const { hash } = location;
    const { name } = readAddress();
    const kept = Object.fromEntries(
      entries.map(([name, view]) => [name, view.read()] as const).filter(([, f]) => canKeep(f)),
    );
    const fields = kept[name];
    const isSample = JSON.stringify(fields) === samples.get(name);
    const packed = isSample ? '' : fields ? await pack(fields) : null;
    if (hash !== followed || hash !== location.hash) return;
    history.replaceState(kept, '', packed ? `#${name}/${packed}` : `#${name}`);
    followed = location.hash;
    notify(packed !== null ? '' : fields ? TOO_LONG_TO_SHARE : TOO_LONG_TO_KEEP);
    await new Promise((resolve) => setTimeout(resolve, PAUSE));
  });

  async function follow(): Promise<void> {
    const { hash } = location;
    const { name, packed } = readAddress();
    show(name, entries);
    const fields = packed ? await unpack(packed) : undefined;
    if (hash !== location.hash) return;
    followed = hash;
    if (fields) views[name].write(fields);
    if (fields === null) notify(DAMAGED);
    else save();
  }

  addEventListener('hashchange', follow);
  // A browser may clear text fields in a page that it kept for Back.
  addEventListener('pageshow', ({ persisted }) => persisted && follow());
  for (const [name, view] of entries) {
    const fields: Fields | undefined = history.state?.[name];
    if (fields) view.write(fields);
    view.root.addEventListener('input', save);
  }
  follow();
}

function readAddress(): { name: ViewName; packed: string } {
  const [name, packed = ''] = location.hash.slice(1).split('/');
  return { name: name === 'percent' ? name : 'html', packed };
}

function canKeep(fields: Fields): boolean {
  return Object.values(fields).every((value) => String(value).length <= MAX_KEPT_LENGTH);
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
