import { type EncodeOptions, encode, type PercentSet, sets } from '@x/percent';
import { byId, create, formatCount } from '../dom.js';
import { bitmapRows } from './bitmap.js';

/** The text is shown once per set, so a long one would bury the page. */
const MAX_LENGTH = 1000;

/** Shows the text under every set, and the bitmap of the chosen one. */
export function startPercentView(): void {
  const rows = Object.entries(sets).map(([name, set], index) => {
    const radio = create('input', { type: 'radio', name: 'set', value: name, checked: !index });
    const output = create('code');
    byId('sets').append(create('label', {}, [radio, create('span', {}, [name]), output]));
    return { name, set, radio, output };
  });

  function update(): void {
    const { value } = byId<HTMLTextAreaElement>('text');
    const text = [...value.slice(0, 2 * MAX_LENGTH)].slice(0, MAX_LENGTH).join('');
    byId('text-note').textContent =
      text === value ? '' : `Only the first ${formatCount(MAX_LENGTH)} characters are shown.`;
    const options: EncodeOptions = {
      hex: byId<HTMLInputElement>('lower').checked ? 'lower' : 'upper',
      keepEscapes: byId<HTMLInputElement>('keep-escapes').checked,
    };
    for (const { name, set, radio, output } of rows) {
      output.replaceChildren(...markEscapes(encode(text, set, options)));
      if (radio.checked) showBitmap(name, set, text);
    }
  }

  byId('percent-view').addEventListener('input', update);
  update();
}

function markEscapes(encoded: string): (HTMLElement | string)[] {
  const pieces = encoded.split(/((?:%[0-9a-f]{2})+)/i);
  return pieces.map((piece, index) => (index % 2 ? create('b', {}, [piece]) : piece));
}

function showBitmap(name: string, set: PercentSet, text: string): void {
  const bitmap = byId('bitmap');
  bitmap.replaceChildren(...bitmapRows(set, new Set(new TextEncoder().encode(text))));
  byId('bitmap-title').textContent = `sets.${name}`;
  byId('bitmap-count').textContent = `${bitmap.querySelectorAll('.escaped').length} of 256 bytes`;
  const words = set.words.map((word) => `0x${word.toString(16).padStart(8, '0')}`);
  byId('words').textContent = words.join(' ');
}
