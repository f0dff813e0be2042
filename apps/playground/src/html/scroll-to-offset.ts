import type { EditorView } from '@codemirror/view';

/** In pixels: how much of the text around the offset stays in sight. */
const MARGIN = 44;
/** How many frames the layout is given to settle. */
const FRAMES = 20;

/**
 * Scrolls an offset into sight, and returns a function that gives up.
 *
 * CodeMirror's own `scrollIntoView` also scrolls the page, which pulls a list from under the
 * pointer. And it aims once, by estimated heights, so it misses in or after a very long line.
 */
export function scrollToOffset(view: EditorView, offset: number): () => void {
  const { doc } = view.state;
  let request = 0;
  function step(framesLeft: number): void {
    if (framesLeft === 0 || view.state.doc !== doc) return;
    const box = view.scrollDOM.getBoundingClientRect();
    const margin = Math.min(MARGIN, box.height / 3);
    const y = screenY(view, offset);
    view.scrollDOM.scrollTop += y - Math.max(box.top + margin, Math.min(y, box.bottom - margin));
    request = requestAnimationFrame(() => step(framesLeft - 1));
  }
  step(FRAMES);
  return () => cancelAnimationFrame(request);
}

/** Where an offset is: measured if it is drawn, and otherwise estimated from its line. */
function screenY(view: EditorView, offset: number): number {
  const isDrawn = view.visibleRanges.some(({ from, to }) => from <= offset && offset <= to);
  const place = isDrawn ? view.coordsAtPos(offset) : null;
  if (place) return (place.top + place.bottom) / 2;
  const line = view.lineBlockAt(offset);
  return view.documentTop + line.top + (line.height * (offset - line.from)) / (line.length || 1);
}
