import { detached } from '@x/html-core/engine';

/** A field of a result: null if it is empty, and otherwise a string that does not hold the page. */
export function ownText(text: string | null | undefined): string | null {
  return text ? detached(text) : null;
}
