// https://pkg.go.dev/text/template#hdr-Actions
import { BRACES } from './client.js';
import { BRANCHES, CLOSES, type Dialect, OPENS } from './dialect.js';
import { NOT_FOUND, type Scanner } from './scanning/scanner.js';

const END = /\\.|"[^"\\\n]*(?:\\.[^"\\\n]*)*"|'\\?.'|`[^`]*`?|\/\*[\s\S]*?(?:\*\/|$)|(\}\})/g;
const KEYWORD = /^\{\{-?\s*(?:(if|range|with|block|define)\b|(end)\b|(else)\b|\/\*|\$\w*\s*:?=)/;

export const go: Dialect = {
  scan: (scanner) => scanner.each(/\{\{/g, readAction),
  special: BRACES,
};

export function readAction(scanner: Scanner, start: number): number {
  const end = scanner.after(END, start + 2);
  if (end === NOT_FOUND) return start;
  const [keyword, opens, closes, branches] = KEYWORD.exec(scanner.text.slice(start, end)) ?? [];
  const steps = opens ? OPENS : closes ? CLOSES : branches ? BRANCHES : '';
  return scanner.add(start, end, keyword ? 'statement' : 'output', steps);
}
