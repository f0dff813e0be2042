import { copyOnClick, create } from '../dom.js';
import { type Conversion, changesIn } from './changes.js';
import { shownPart } from './shown-part.js';

/** One row: what it is for, the code that does it, the converted text and a Copy button. */
export class Result {
  readonly element: HTMLElement;
  readonly #output = create('samp');
  readonly #copy = create('button', { type: 'button' }, ['Copy']);
  #getWhole = () => '';

  constructor(title: string, code: string, radio?: HTMLInputElement) {
    const words = create('span', {}, [title, ' ', create('code', {}, [code])]);
    const heading = radio ? create('label', {}, [radio, words]) : words;
    this.#copy.title = `Copy: ${title}`;
    copyOnClick(this.#copy, () => this.#getWhole());
    this.element = create('div', { className: 'result' }, [heading, this.#output, this.#copy]);
    this.#output.addEventListener('click', () => radio?.click());
  }

  show(text: string, conversion: Conversion): void {
    this.#getWhole = () => conversion.convert(text);
    this.#copy.disabled = text === '';
    const pieces = changesIn(shownPart(text), conversion);
    this.#output.replaceChildren(
      ...pieces.map(([piece, isChanged]) => (isChanged ? create('mark', {}, [piece]) : piece)),
    );
  }
}
