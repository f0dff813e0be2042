import type { PercentSet } from '@x/percent';
import { byId, create } from '../dom.js';

const DIGITS = [...'0123456789ABCDEF'];
const PERCENT_SIGN = 0x25;

/** What encoding does to a byte, by the class of its cell. */
const FATES = {
  escaped: 'escaped',
  plain: 'left alone',
  stray: 'escaped, unless it starts an escape',
};
type Fate = keyof typeof FATES;

/** Shows which bytes a set escapes, and which of them are in a text, outside the escapes it keeps. */
export function showBitmap(
  name: string,
  set: PercentSet,
  text: string,
  keepEscapes: boolean,
): void {
  function fateOf(byte: number): Fate {
    if (!set.has(byte)) return 'plain';
    return keepEscapes && byte === PERCENT_SIGN ? 'stray' : 'escaped';
  }
  const used = new TextEncoder().encode(keepEscapes ? text.replace(/%[0-9a-f]{2}/gi, '') : text);
  const bitmap = byId('bitmap');
  bitmap.replaceChildren(...bitmapRows(fateOf, new Set(used)));
  const hasStray = fateOf(PERCENT_SIGN) === 'stray';
  const count = `${bitmap.querySelectorAll('.escaped').length} of 256 bytes`;
  byId('bitmap-title').textContent = `sets.${name}`;
  byId('bitmap-count').textContent = hasStray ? `${count}, and a stray %` : count;
  byId('stray-legend').hidden = !hasStray;
  const words = set.words.map((word) => `0x${word.toString(16).padStart(8, '0')}`);
  byId('words').textContent = words.join(' ');
}

/** The rows of a 16 by 16 table of all bytes, with the high digit down the side. */
function bitmapRows(fateOf: (byte: number) => Fate, used: Set<number>): HTMLElement[] {
  const columns = DIGITS.map((digit) => create('th', { scope: 'col' }, [digit]));
  const rows = DIGITS.map((high) =>
    create('tr', {}, [
      create('th', { scope: 'row' }, [high]),
      ...DIGITS.map((low) => cell(high + low, fateOf, used)),
    ]),
  );
  return [create('tr', {}, [create('th', { ariaLabel: 'High digit' }), ...columns]), ...rows];
}

function cell(hex: string, fateOf: (byte: number) => Fate, used: Set<number>): HTMLElement {
  const byte = Number.parseInt(hex, 16);
  const character = String.fromCharCode(byte);
  const isVisible = /[!-~]/.test(character);
  const fate = fateOf(byte);
  const title = `${hex}${isVisible ? ` ${character}` : ''}: ${FATES[fate]}`;
  const element = create('td', { className: fate, title, ariaLabel: title }, [
    isVisible ? character : hex,
  ]);
  element.classList.toggle('used', used.has(byte));
  element.classList.toggle('hex', !isVisible);
  return element;
}
