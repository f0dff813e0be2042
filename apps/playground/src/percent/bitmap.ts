import type { PercentSet } from '@x/percent';
import { create } from '../dom.js';

const DIGITS = [...'0123456789ABCDEF'];

/** The rows of a 16 by 16 table of all bytes, with the high digit down the side. */
export function bitmapRows(set: PercentSet, used: Set<number>): HTMLElement[] {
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
