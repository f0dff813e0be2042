// The unified diff of `--dry-run`.
import { isUtf8 } from 'node:buffer';
import { realpathSync } from 'node:fs';
import { isAbsolute, parse, relative, sep } from 'node:path';
import type { TextChange } from '@x/html-encoding';
import { diffLines, FILE_HEADERS_ONLY, formatPatch, type StructuredPatchHunk } from 'diff';
import type { Input } from '../input/inputs.js';
import { slices } from '../slices.js';

const CONTEXT_LINES = 3;
/**
 * A diff takes time by the square of the lines that differ. So a page is compared in sections of
 * about this many, and one in which far more differ is shown as replaced whole.
 */
const SECTION_LINES = 100;
const MAX_COMPARED_LINES = 20 * SECTION_LINES;

/** A line of the old page and the line of the new that it became, counted from 0. */
export type Anchor = [oldLine: number, newLine: number];

/** A diff that turns `before` into `after`. Any rising anchors give a right one. */
export function unifiedDiff(
  path: string,
  before: string,
  after: string,
  anchors: Anchor[],
): string {
  const hunks = toHunks(compareSections(before, after, anchors));
  // With no `diff --git` line, Git takes the paths from the current folder and not the repository's.
  const names = { oldFileName: `a/${path}`, newFileName: `b/${path}` };
  const patch = formatPatch({ ...names, oldHeader: '', newHeader: '', hunks }, FILE_HEADERS_ONLY);
  // As in Git, a tab ends a name that has a space, so that `patch` takes the whole of it.
  return path.includes(' ') ? patch.replace(/^(--- .*)\n(\+\+\+ .*)\n/, '$1\t\n$2\t\n') : patch;
}

/** Where the sections start: at lines whose start no change touches. */
export function anchorsOf(text: string, changes: readonly TextChange[]): Anchor[] {
  const anchors: Anchor[] = [];
  let line = 0;
  let gained = 0;
  let offset = 0;
  for (const change of changes) {
    const passed = countLineEnds(text.slice(offset, change.start));
    line += passed;
    const isDue = line - (anchors.at(-1)?.[0] ?? 0) >= SECTION_LINES;
    if (passed > 0 && isDue) anchors.push([line, line + gained]);
    const replaced = countLineEnds(text.slice(change.start, change.end));
    line += replaced;
    gained += countLineEnds(change.text) - replaced;
    offset = change.end;
  }
  return anchors;
}

/**
 * `git apply` takes no `.` or `..` in a path, nor a symbolic link. So this is the real path from
 * the current folder, or from the root for a file outside that.
 */
export function pathInDiff({ name, path, size }: Input): string {
  if (path === null || size === null) return name;
  const realPath = realpathSync.native(Buffer.from(path), 'buffer');
  if (!isUtf8(realPath)) throw new Error('--dry-run needs a file name that is UTF-8.');
  const file = realPath.toString();
  const fromHere = relative(realpathSync.native('.'), file);
  const isOutside = fromHere.startsWith(`..${sep}`) || isAbsolute(fromHere);
  return (isOutside ? relative(parse(file).root, file) : fromHere).replaceAll(sep, '/');
}

/** Whole lines that were kept, removed or added. They stay one text, since there may be millions. */
interface Run {
  mark: ' ' | '-' | '+';
  text: string;
}

function* compareSections(before: string, after: string, anchors: Anchor[]): Generator<Run> {
  let [oldLine, newLine, oldStart, newStart] = [0, 0, 0, 0];
  for (const anchor of anchors) {
    const oldEnd = skipLines(before, oldStart, anchor[0] - oldLine);
    const newEnd = skipLines(after, newStart, anchor[1] - newLine);
    yield* compare(before.slice(oldStart, oldEnd), after.slice(newStart, newEnd));
    [oldLine, newLine, oldStart, newStart] = [...anchor, oldEnd, newEnd];
  }
  yield* compare(before.slice(oldStart), after.slice(newStart));
}

function* compare(before: string, after: string): Generator<Run> {
  const most = Math.min(before.length, after.length);
  let same = 0;
  while (same < most && before[same] === after[same]) same++;
  const head = same === 0 ? 0 : before.lastIndexOf('\n', same - 1) + 1;
  same = 0;
  while (head + same < most && before.at(-same - 1) === after.at(-same - 1)) same++;
  const tail = before.length - skipLines(before, before.length - same, 1);

  const removed = before.slice(head, before.length - tail);
  const added = after.slice(head, after.length - tail);
  yield { mark: ' ', text: before.slice(0, head) };
  if (countLines(removed) + countLines(added) > MAX_COMPARED_LINES) {
    yield { mark: '-', text: removed };
    yield { mark: '+', text: added };
  } else {
    for (const part of diffLines(removed, added)) {
      yield { mark: part.added ? '+' : part.removed ? '-' : ' ', text: part.value };
    }
  }
  yield { mark: ' ', text: before.slice(before.length - tail) };
}

/** Groups the differences with their context, across the borders of sections. */
function toHunks(runs: Iterable<Run>): StructuredPatchHunk[] {
  const hunks: StructuredPatchHunk[] = [];
  let hunk: StructuredPatchHunk | undefined;
  let kept = '';
  let [oldLine, newLine] = [1, 1];
  for (const { mark, text } of runs) {
    if (mark === ' ') {
      kept += text;
    } else if (text !== '') {
      const keptLines = countLines(kept);
      if (hunk === undefined || keptLines > 2 * CONTEXT_LINES) {
        if (hunk) extend(hunk, ' ', contextAfter(kept));
        const context = Math.min(keptLines, CONTEXT_LINES);
        kept = kept.slice(skipLines(kept, 0, keptLines - context));
        const [oldStart, newStart] = [oldLine - context, newLine - context];
        hunk = { oldStart, oldLines: 0, newStart, newLines: 0, lines: [] };
        hunks.push(hunk);
      }
      extend(hunk, ' ', kept);
      extend(hunk, mark, text);
      kept = '';
    }
    const lines = countLines(text);
    if (mark !== '+') oldLine += lines;
    if (mark !== '-') newLine += lines;
  }
  if (hunk) extend(hunk, ' ', contextAfter(kept));
  return hunks;
}

function contextAfter(kept: string): string {
  return kept.slice(0, skipLines(kept, 0, CONTEXT_LINES));
}

function extend(hunk: StructuredPatchHunk, mark: Run['mark'], text: string): void {
  if (text === '') return;
  const lines = countLines(text);
  if (mark !== '+') hunk.oldLines += lines;
  if (mark !== '-') hunk.newLines += lines;
  const isEnded = text.endsWith('\n');
  const parts = [...slices(isEnded ? text.slice(0, -1) : text)];
  hunk.lines.push(mark + parts.map((part) => part.split('\n').join(`\n${mark}`)).join(''));
  if (!isEnded) hunk.lines.push('\\ No newline at end of file');
}

/** The offset after `count` line ends from `start`, or the end of the text. */
function skipLines(text: string, start: number, count: number): number {
  let offset = start;
  for (let line = 0; line < count && offset < text.length; line++) {
    offset = text.indexOf('\n', offset) + 1 || text.length;
  }
  return offset;
}

function countLines(text: string): number {
  return countLineEnds(text) + (text === '' || text.endsWith('\n') ? 0 : 1);
}

function countLineEnds(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at !== -1; at = text.indexOf('\n', at + 1)) count++;
  return count;
}
