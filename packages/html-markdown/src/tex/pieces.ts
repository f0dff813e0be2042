import type { Element } from '@x/html-ast';

/** TeX that is ready, or an element that is still to be written. */
export type Piece = string | Element;

/** Writes an element as TeX, with a stack of its own so that any depth works. */
export function expand(root: Element, piecesOf: (element: Element) => Piece[]): string {
  const pending: Piece[] = [root];
  let tex = '';
  let last = '';
  for (let piece = pending.pop(); piece !== undefined; piece = pending.pop()) {
    if (typeof piece !== 'string') {
      for (const inner of piecesOf(piece).reverse()) pending.push(inner);
    } else if (piece !== '') {
      tex += gapBetween(last, piece) + piece;
      last = piece;
    }
  }
  return tex;
}

/** A command would take a letter for part of its name, and the end of a row a bracket for its option. */
export function gapBetween(before: string, after: string): string {
  if (before === '\\\\') return /^[[*]/.test(after) ? ' {}' : ' ';
  return /^\p{L}/u.test(after) && /\\[a-z]+$/i.test(before.slice(-40)) ? ' ' : '';
}

export function group(...content: (Piece | undefined)[]): Piece[] {
  return ['{', ...content.map((piece) => piece ?? ''), '}'];
}

export function joined(lists: Piece[][], separator: string): Piece[] {
  return lists.flatMap((list, index) => (index === 0 ? list : [separator, ...list]));
}

export function environment(name: string, rows: Piece[][]): Piece[] {
  const lines = rows.map((cells) =>
    joined(
      cells.map((cell) => [cell]),
      ' & ',
    ),
  );
  return [`\\begin{${name}}`, ...joined(lines, '\\\\'), `\\end{${name}}`];
}
