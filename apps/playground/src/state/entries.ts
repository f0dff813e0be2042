// Each entry of the history holds the fields of every view, so Back and a reload also keep what is
// hidden, private or too long to share.
import type { Fields } from './fields.js';

/** In characters or bytes. Browsers limit the size of an entry, and copy it at every save. */
const MAX_KEPT_LENGTH = 2_000_000;

/** What an entry has for one view. */
export interface Kept {
  fields: Fields;
  /** A text was too long for the entry, and is empty in it. */
  lacksText: boolean;
}

interface State {
  id: number;
  views: Record<string, Kept>;
}

/** The whole of what did not fit, by the id of its entry. It serves Back, but not a reload. */
const overflow = new Map<number, Record<string, Fields>>();

/** What the current entry has for a view, if anything. */
export function keptFor(name: string): Kept | undefined {
  const state: Partial<State> | null = history.state;
  const fields = overflow.get(state?.id ?? -1)?.[name];
  return fields ? { fields, lacksText: false } : state?.views?.[name];
}

/** Saves the fields of each view in the current entry, and gives that another URL if there is one. */
export function keep(views: Record<string, Fields>, url?: string): void {
  const state: State = { id: history.state?.id ?? Math.random(), views: {} };
  for (const [name, fields] of Object.entries(views)) state.views[name] = cutToFit(fields);
  if (Object.values(views).every(fits)) overflow.delete(state.id);
  else overflow.set(state.id, views);
  history.replaceState(state, '', url);
}

/** Whether an entry can hold all of these fields. */
export function fits(fields: Fields): boolean {
  return !Object.values(fields).some(isTooLong);
}

function isTooLong(value: Fields[string]): boolean {
  return typeof value !== 'boolean' && value.length > MAX_KEPT_LENGTH;
}

function cutToFit(whole: Fields): Kept {
  const kept = { fields: { ...whole }, lacksText: false };
  for (const [name, value] of Object.entries(whole)) {
    if (!isTooLong(value)) continue;
    kept.fields[name] = '';
    kept.lacksText ||= typeof value === 'string';
  }
  return kept;
}
