import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { type Range, StateEffect, StateField } from '@codemirror/state';
import {
  Decoration,
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  placeholder,
  WidgetType,
} from '@codemirror/view';
import type { Span } from '@x/html-tokenizer';
import { create } from '../dom.js';
import { scrollToOffset } from './scroll-to-offset.js';
import type { Colour } from './worker/analysis.js';

/** A set of marks that is replaced whole, and until then moves along with edits. */
function markLayer(facet: typeof EditorView.outerDecorations) {
  const replace = StateEffect.define<Range<Decoration>[]>();
  const field = StateField.define({
    create: () => Decoration.none,
    update(marks, { effects, changes }) {
      const effect = effects.find((effect) => effect.is(replace));
      return effect ? Decoration.set(effect.value, true) : marks.map(changes);
    },
    provide: (field) => facet.from(field),
  });
  return { replace, field };
}

class Caret extends WidgetType {
  toDOM(): HTMLElement {
    return create('span', { className: 'pointed-place' });
  }
}

const caret = Decoration.widget({ widget: new Caret() });
const syntax = markLayer(EditorView.decorations);
const pointer = markLayer(EditorView.outerDecorations);

/** The source. CodeMirror draws only the visible part, where a textarea lays out megabytes. */
export class Editor {
  readonly #view: EditorView;
  #pointed: Span | null = null;
  #stopScrolling = () => {};

  constructor(parent: HTMLElement, doc: string, on: { change(): void; scroll(): void }) {
    const extensions = [
      history(),
      keymap.of([...defaultKeymap, ...historyKeymap]),
      lineNumbers(),
      highlightSpecialChars(),
      placeholder('Type, paste or drop HTML here.'),
      syntax.field,
      pointer.field,
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ 'aria-label': 'HTML source' }),
      EditorView.updateListener.of((update) => {
        if (update.docChanged) {
          this.#pointed = null;
          on.change();
        } else if (update.viewportChanged) on.scroll();
      }),
    ];
    this.#view = new EditorView({ parent, doc, extensions });
  }

  get text(): string {
    return this.#view.state.doc.toString();
  }

  set text(insert: string) {
    const changes = { from: 0, to: this.#view.state.doc.length, insert };
    this.#view.dispatch({ changes, selection: { anchor: 0 }, scrollIntoView: true });
  }

  /** Colours the visible part, unless it is edited before the colours arrive. */
  async colour(getColours: (from: number, to: number) => Promise<Colour[]>): Promise<void> {
    const { visibleRanges, state } = this.#view;
    const colours = await Promise.all(visibleRanges.map(({ from, to }) => getColours(from, to)));
    if (this.#view.state.doc !== state.doc) return;
    const marks = colours.flat().flatMap((colour) => this.#mark(...colour));
    this.#view.dispatch({ effects: syntax.replace.of(marks) });
  }

  /** Highlights a span and scrolls to it, or with null removes the highlight. */
  point(span: Span | null): void {
    if (span && span.start === this.#pointed?.start && span.end === this.#pointed.end) return;
    this.#stopScrolling();
    this.#pointed = span;
    const view = this.#view;
    if (!span) {
      view.dispatch({ effects: pointer.replace.of([]) });
      return;
    }
    const { doc } = view.state;
    const start = Math.min(span.start, doc.length);
    const marks = this.#mark('pointed', start, span.end);
    // An implied element or a newline has nothing to colour, so its place is marked.
    if (span.end === start || start === doc.lineAt(start).to) marks.push(caret.range(start));
    view.dispatch({ effects: pointer.replace.of(marks) });
    this.#stopScrolling = scrollToOffset(view, start);
  }

  #mark(style: string, start: number, end: number): Range<Decoration>[] {
    const to = Math.min(end, this.#view.state.doc.length);
    return start < to ? [Decoration.mark({ class: style }).range(start, to)] : [];
  }
}
