import { create } from '../dom.js';
import type { Row } from './rows.js';

/** In pixels, as in view.css. */
const ROW_HEIGHT = 22;
const SPARE_ROWS = 10;
const MAX_INDENT = 24;

/** Browsers cap the height of an element, the lowest at about 17 million pixels. */
export const MAX_ROWS = 750_000;

/** A list box of any length, which fetches and draws only the rows in sight. */
export class RowList {
  readonly #content = create('div', { className: 'rows' });
  #count = 0;
  #first = 0;
  #rows: Row[] = [];
  #active = 0;

  constructor(
    private readonly box: HTMLElement,
    private readonly getRows: (from: number, to: number) => Promise<Row[]>,
    private readonly point: (row: Row | null) => void,
  ) {
    box.append(this.#content);
    new ResizeObserver(() => this.#draw()).observe(box);
    box.addEventListener('scroll', () => this.#draw());
    box.addEventListener('keydown', (event) => this.#onKey(event));
    box.addEventListener('focus', () => {
      if (box.matches(':focus-visible')) this.#activate(this.#active);
    });
    box.addEventListener('blur', () => point(null));
    box.addEventListener('click', (event) => this.#activate(this.#indexAt(event)));
    box.addEventListener('mousemove', (event) => this.#pointAt(this.#indexAt(event)));
    box.addEventListener('mouseleave', () => {
      this.#pointAt(document.activeElement === box ? this.#active : -1);
    });
  }

  /** Redraws, now that the list has other contents. */
  async reset(count: number): Promise<void> {
    this.#count = Math.min(count, MAX_ROWS);
    if (this.#active >= this.#count) this.#active = 0;
    this.#content.style.height = `${this.#count * ROW_HEIGHT}px`;
    await this.#draw();
  }

  #indexAt({ clientY }: MouseEvent): number {
    return Math.floor((clientY - this.#content.getBoundingClientRect().top) / ROW_HEIGHT);
  }

  #pointAt(index: number): void {
    this.point(this.#rows[index - this.#first] ?? null);
  }

  #onKey(event: KeyboardEvent): void {
    const page = Math.floor(this.box.clientHeight / ROW_HEIGHT);
    const steps: Record<string, number> = {
      ArrowDown: 1,
      ArrowUp: -1,
      PageDown: page,
      PageUp: -page,
      End: this.#count,
      Home: -this.#count,
    };
    const step = steps[event.key];
    if (step === undefined) return;
    event.preventDefault();
    this.#activate(this.#active + step);
  }

  async #activate(index: number): Promise<void> {
    const { box } = this;
    this.#active = Math.max(0, Math.min(index, this.#count - 1));
    const top = this.#active * ROW_HEIGHT;
    box.scrollTop = Math.max(Math.min(box.scrollTop, top), top + ROW_HEIGHT - box.clientHeight);
    await this.#draw();
    this.#pointAt(this.#active);
  }

  async #draw(): Promise<void> {
    const { box } = this;
    const first = Math.max(0, Math.floor(box.scrollTop / ROW_HEIGHT) - SPARE_ROWS);
    const last = Math.ceil((box.scrollTop + box.clientHeight) / ROW_HEIGHT) + SPARE_ROWS;
    this.#rows = await this.getRows(first, Math.min(last, this.#count));
    this.#first = first;
    this.#content.style.paddingTop = `${Math.min(first, this.#count) * ROW_HEIGHT}px`;
    // Rows deep in a page would otherwise be indented out of sight.
    const depths = this.#rows.map((row) => row.depth ?? 0);
    const outdent = Math.max(
      0,
      Math.min(Math.min(...depths), Math.max(...depths) - MAX_INDENT / 2),
    );
    const options = this.#rows.map((row, i) => this.#option(row, first + i, outdent));
    this.#content.replaceChildren(...options);
    const active = options[this.#active - first];
    if (active) box.setAttribute('aria-activedescendant', active.id);
    else box.removeAttribute('aria-activedescendant');
  }

  #option({ parts, depth = 0, isMatch }: Row, index: number, outdent: number): HTMLElement {
    const option = create(
      'div',
      {
        id: `${this.box.id}-${index}`,
        className: isMatch ? 'row match' : 'row',
        role: 'option',
        title: parts.map(([style, text]) => (style === 'badge' ? ` (${text})` : text)).join(''),
        ariaSelected: String(index === this.#active),
        ariaPosInSet: String(index + 1),
        ariaSetSize: String(this.#count),
      },
      parts.map(([className, text]) => create('span', { className }, [text])),
    );
    option.style.setProperty('--depth', String(Math.min(depth - outdent, MAX_INDENT)));
    return option;
  }
}
