import type { PercentSet } from '@x/percent';
import { byId, create } from '../dom.js';

const DIGITS = [...'0123456789ABCDEF'];

/** Shows which bytes a set escapes, and which of all bytes a text has. */
export function showBitmap(name: string, set: PercentSet, text: string): void {
  const bitmap = byId('bitmap');
  bitmap.replaceChildren(...bitmapRows(set, new Set(new TextEncoder().encode(text))));
  byId('bitmap-title').textContent = `sets.${name}`;
  byId('bitmap-count').textContent = `${bitmap.querySelectorAll('.escaped').length} of 256 bytes`;
  const words = set.words.map((word) => `0x${word.toString(16).padStart(8, '0')}`);
  byId('words').textContent = words.join(' ');
}

/** The rows of a 16 by 16 table of all bytes, with the high digit down the side. */
function bitmapRows(set: PercentSet, used: Set<number>): HTMLElement[] {
  const columns = DIGITS.map((digit) => create('th', { scope: 'col' }, [digit]));
  const rows = DIGITS.map((high) =>
    create('tr', {}, [
      create('th', { scope: 'row' }, [high]),
      ...DIGITS.map((low) => cell(high + low, set, used)),
    ]),
  );
  return [create('tr', {}, [create('th', { ariaLabel: 'High digit' }), ...columns]), ...rows];
}

function cell(hex: string, set: PercentSet, used: Set<number>): HTMLElement {
  const byte = Number.parseInt(hex, 16);
  const character = String.fromCharCode(byte);
  const isVisible = /[!-~]/.test(character);
  const title = `${hex}${isVisible ? ` ${character}` : ''}: ${set.has(byte) ? 'escaped' : 'left alone'}`;
  const element = create('td', { title, ariaLabel: title }, [isVisible ? character : hex]);
  element.classList.toggle('escaped', set.has(byte));
  element.classList.toggle('used', used.has(byte));
  element.classList.toggle('hex', !isVisible);
  return element;
}
