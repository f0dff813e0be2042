import { spawnSync } from 'node:child_process';

const EXTENSIONS = ['table', 'strikethrough', 'tasklist', 'footnotes'].flatMap((name) => [
  '-e',
  name,
]);
const DIVIDER = '<!-- next -->';

export function needsCmark({ skip }) {
  if (spawnSync('cmark-gfm', ['--version']).error) skip('cmark-gfm is not on the path');
}

/**
 * Renders documents as GitHub does, all in one run. Its links without brackets are off, since it
 * finds email addresses after it has removed the backslashes.
 */
export function renderWithCmark(documents) {
  const input = documents.join(`\n\n${DIVIDER}\n\n`);
  const options = { input, encoding: 'utf8', maxBuffer: 1 << 28 };
  return spawnSync('cmark-gfm', ['--unsafe', ...EXTENSIONS], options).stdout.split(DIVIDER);
}
