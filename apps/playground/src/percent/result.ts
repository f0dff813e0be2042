import { copyOnClick, create } from '../dom.js';
import { type Conversion, changesIn } from './changes.js';

/** The text is shown once per set, so all of a long one would make typing slow. */
export const MAX_SHOWN_LENGTH = 1000;

/** The part of a text that results are shown for. */
export function shownPart(text: string): string {
  return [...text.slice(0, 2 * MAX_SHOWN_LENGTH)].slice(0, MAX_SHOWN_LENGTH).join('');
}

/** One row: what it is for, the code that does it, the converted text and a Copy button. */
export class Result {
  readonly element: HTMLElement;
  readonly #output = create('samp');
  #getWhole = () => '';

  constructor(title: string, code: string, radio?: HTMLInputElement) {
    const words = create('span', {}, [title, ' ', create('code', {}, [code])]);
    const heading = radio ? create('label', {}, [radio, words]) : words;
    const copy = create('button', { type: 'button', title: `Copy: ${title}` }, ['Copy']);
    copyOnClick(copy, () => this.#getWhole());
    this.element = create('div', { className: 'result' }, [heading, this.#output, copy]);
    this.#output.addEventListener('click', () => radio?.click());
  }

  show(text: string, conversion: Conversion): void {
    this.#getWhole = () => conversion.convert(text);
    const pieces = changesIn(shownPart(text), conversion);
    this.#output.replaceChildren(
      ...pieces.map(([piece, isChanged]) => (isChanged ? create('mark', {}, [piece]) : piece)),
    );
  }
}
