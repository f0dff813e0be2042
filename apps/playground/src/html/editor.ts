import { defaultKeymap, history, historyKeymap, isolateHistory } from '@codemirror/commands';
import {
  EditorState,
  type Extension,
  type Range,
  StateEffect,
  StateField,
} from '@codemirror/state';
import {
  Decoration,
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  placeholder,
  type ViewUpdate,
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

/** Whom the editor tells of a change, and whether that left none of the old text. */
interface Listener {
  change(isReplaced: boolean): void;
  scroll(): void;
}

function replacesAll({ startState, changes }: ViewUpdate): boolean {
  const isAll = (from: number, to: number) => from === 0 && to === startState.doc.length;
  // Typing over a selection may be reported as a smaller change, if the two texts start alike.
  let isReplaced = isAll(startState.selection.main.from, startState.selection.main.to);
  changes.iterChangedRanges((from, to) => {
    isReplaced ||= isAll(from, to);
  });
  return isReplaced;
}

/** The source. CodeMirror draws only the visible part, where a textarea lays out megabytes. */
export class Editor {
  readonly #view: EditorView;
  readonly #extensions: Extension;
  #pointed: Span | null = null;
  #stopScrolling = () => {};

  constructor(parent: HTMLElement, doc: string, on: Listener) {
    this.#extensions = [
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
          on.change(replacesAll(update));
        } else if (update.viewportChanged) on.scroll();
      }),
    ];
    this.#view = new EditorView({ parent, doc, extensions: this.#extensions });
  }

  get text(): string {
    return this.#view.state.doc.toString();
  }

  /** Replaces the text, as a step that can be undone. */
  replace(insert: string): void {
    const changes = { from: 0, to: this.#view.state.doc.length, insert };
    const annotations = isolateHistory.of('full');
    // The margin takes in the padding above the first line.
    const effects = EditorView.scrollIntoView(0, { yMargin: 20 });
    this.#view.dispatch({ changes, annotations, effects, selection: { anchor: 0 } });
  }

  /** Starts afresh with a text, so that Undo cannot bring back the one before. It tells no one. */
  restore(doc: string): void {
    this.#pointed = null;
    this.#view.setState(EditorState.create({ doc, extensions: this.#extensions }));
    this.#view.scrollDOM.scrollTop = 0;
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
