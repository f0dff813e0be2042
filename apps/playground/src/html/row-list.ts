import { byId, create, formatCount } from '../dom.js';
import { indentsOf } from './indents.js';
import type { Row } from './worker/rows.js';

/** In pixels, as in lists.css. */
const LINE_HEIGHT = 22;
/** Browsers cap the height of an element, the lowest at about 17 million pixels. */
const MAX_HEIGHT = 16_500_000;
const SPARE_ROWS = 10;

/** Where a list gets its rows, and whom it tells of the one that is pointed at. */
export interface RowSource {
  count(): Promise<number>;
  rows(from: number, to: number): Promise<Row[]>;
  point(row: Row | null): void;
}

/** A list box of any length, which fetches and draws only the rows in sight. */
export class RowList {
  readonly #content = create('div', { className: 'rows' });
  #total = 0;
  #first = 0;
  #rows: Row[] = [];
  #active = 0;
  #rowHeight = LINE_HEIGHT;
  /** Where the pointer rests, while it and not the keyboard chooses the row. */
  #pointer: MouseEvent | null = null;

  constructor(
    private readonly box: HTMLElement,
    private readonly source: RowSource,
  ) {
    box.append(this.#content);
    new ResizeObserver(() => this.#draw({ refit: true })).observe(box);
    box.addEventListener('scroll', () => this.#draw().then(() => this.#followPointer()));
    addEventListener('scroll', () => this.#followPointer());
    box.addEventListener('keydown', (event) => this.#onKey(event));
    box.addEventListener('focus', () => {
      if (box.matches(':focus-visible')) this.#activate(this.#active);
    });
    box.addEventListener('blur', () => source.point(null));
    box.addEventListener('click', ({ target }) => {
      const index = this.#indexOf(target);
      if (index >= 0) this.#activate(index);
    });
    box.addEventListener('mousemove', (event) => {
      this.#pointer = event;
      this.#pointAt(this.#indexOf(event.target));
    });
    const onArrival = (event: MouseEvent) => {
      this.#pointer = event;
      this.#followPointer();
    };
    box.addEventListener('mouseenter', onArrival);
    box.addEventListener('wheel', onArrival, { passive: true });
    box.addEventListener('mouseleave', () => {
      this.#pointer = null;
      this.#pointAt(document.activeElement === box ? this.#active : -1);
    });
  }

  /** Redraws, now that the list has other contents. */
  async reset(): Promise<void> {
    this.#total = await this.source.count();
    // A pointer left on the list must not scroll the source away from someone who is typing.
    this.#pointer = null;
    if (this.#active >= this.#count) this.#active = 0;
    this.#resize();
    await this.#draw({ refit: true });
  }

  /** Goes back to the first row. */
  rewind(): void {
    this.#active = 0;
    this.box.scrollTop = 0;
  }

  get #count(): number {
    return Math.min(this.#total, Math.floor(MAX_HEIGHT / this.#rowHeight));
  }

  #resize(): void {
    this.#content.style.height = `${this.#count * this.#rowHeight}px`;
    const part = this.#count < this.#total ? `first ${formatCount(this.#count)} of ` : '';
    byId(`${this.box.id}-count`).textContent = part + formatCount(this.#total);
  }

  /** The browser says which row was hit. Sums would miss, since rows start between pixels. */
  #indexOf(target: EventTarget | null): number {
    const row = target instanceof Element ? target.closest('.row') : null;
    return row && this.box.contains(row) ? Number(row.ariaPosInSet) - 1 : -1;
  }

  #followPointer(): void {
    if (this.#pointer === null) return;
    const { clientX, clientY } = this.#pointer;
    this.#pointAt(this.#indexOf(document.elementFromPoint(clientX, clientY)));
  }

  #pointAt(index: number): void {
    this.source.point(this.#rows[index - this.#first] ?? null);
  }

  #onKey(event: KeyboardEvent): void {
    const page = Math.max(1, Math.floor(this.box.clientHeight / this.#rowHeight));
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
    this.box.scrollIntoView({ block: 'nearest' });
    this.#activate(this.#active + step);
  }

  async #activate(index: number): Promise<void> {
    const { box } = this;
    this.#pointer = null;
    this.#active = Math.max(0, Math.min(index, this.#count - 1));
    const height = this.#rowHeight;
    const top = this.#active * height;
    box.scrollTop = Math.min(top, Math.max(box.scrollTop, top + height - box.clientHeight));
    await this.#draw();
    // Taller rows that came into sight may have pushed this one out again.
    if (this.#rowHeight > height) await this.#activate(this.#active);
    else this.#pointAt(this.#active);
  }

  async #draw({ refit = false } = {}): Promise<void> {
    const { box } = this;
    const first = Math.max(0, Math.floor(box.scrollTop / this.#rowHeight) - SPARE_ROWS);
    const last = Math.ceil((box.scrollTop + box.clientHeight) / this.#rowHeight) + SPARE_ROWS;
    this.#rows = await this.source.rows(first, Math.min(last, this.#count));
    this.#first = first;
    const indents = indentsOf(this.#rows.map((row) => row.depth ?? 0));
    const options = this.#rows.map((row, i) => this.#option(row, first + i, indents[i] ?? 0));
    this.#content.style.setProperty('--levels', String(Math.max(1, ...indents)));
    this.#content.replaceChildren(...options);
    this.#fit(options, refit);
    this.#content.style.paddingTop = `${Math.min(first, this.#count) * this.#rowHeight}px`;
    const active = options[this.#active - first];
    if (active) box.setAttribute('aria-activedescendant', active.id);
    else box.removeAttribute('aria-activedescendant');
  }

  /** Rows may wrap. All get the height of the tallest seen, so that an index gives a position. */
  #fit(options: HTMLElement[], refit: boolean): void {
    const { style } = this.#content;
    if (refit) style.removeProperty('--row-height');
    const height = Math.max(LINE_HEIGHT, ...options.map((option) => option.offsetHeight));
    style.setProperty('--row-height', `${height}px`);
    if (height === this.#rowHeight) return;
    const rowsAbove = this.box.scrollTop / this.#rowHeight;
    this.#rowHeight = height;
    this.#resize();
    this.box.scrollTop = rowsAbove * height;
    this.#draw();
  }

  #option({ parts, depth, isMatch }: Row, index: number, indent: number): HTMLElement {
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
    if (depth !== undefined) option.dataset.depth = String(depth);
    option.style.setProperty('--indent', String(indent));
    return option;
  }
}
