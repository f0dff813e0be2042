// A text field turns every line end into LF, so the kind is kept in a choice beside it.
import { byId } from '../dom.js';
import type { Fields } from '../state/fields.js';

/** Makes the choice follow the lines that are pasted or dropped into the field. */
export function followLineEnds(): void {
  function follow(transfer: DataTransfer | null): void {
    const text = transfer?.getData('text/plain') ?? '';
    if (!text.includes('\n')) return;
    byId<HTMLSelectElement>('line-ends').value = text.includes('\r\n') ? 'crlf' : 'lf';
  }
  byId('text').addEventListener('paste', ({ clipboardData }) => follow(clipboardData));
  byId('text').addEventListener('drop', ({ dataTransfer }) => follow(dataTransfer));
}

/** The text, with the line ends that are chosen. */
export function textOf({ text, lineEnds }: Fields): string {
  return lineEnds === 'crlf' ? String(text).replaceAll('\n', '\r\n') : String(text);
}
