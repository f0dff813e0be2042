// The licences of other people's code in a bundle, which must ship with it.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const PACKAGE_FOLDER =
  /^.*node_modules[/\\]\.pnpm[/\\].*node_modules[/\\](?:@[^/\\]+[/\\])?[^/\\]+/;

/**
 * The name, version and licence text of each installed package that one of the files is from.
 * @param {string[]} files
 * @returns {string}
 */
export function licencesOf(files) {
  const folders = new Set(files.flatMap((file) => PACKAGE_FOLDER.exec(file) ?? []));
  return [...folders]
    .map(noticeOf)
    .sort()
    .join(`\n${'-'.repeat(80)}\n\n`);
}

/** @param {string} folder */
function noticeOf(folder) {
  const read = (/** @type {string} */ file) => readFileSync(join(folder, file), 'utf8').trim();
  const { name, version } = JSON.parse(read('package.json'));
  const texts = readdirSync(folder).filter((file) => /^(?:licen[cs]e|notice)/i.test(file));
  if (texts.length === 0) throw new Error(`${name} has no licence file, so it cannot be bundled.`);
  return `${name} ${version}\n\n${texts.map(read).join('\n\n')}\n`;
}
