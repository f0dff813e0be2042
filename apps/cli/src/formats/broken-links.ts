// The forms in which `check-links` prints its report.
import { locator } from '@x/html-tokenizer';
import type { BrokenLink, Finding, LinkChecker, Report } from '@x/link-checker';
import picocolors from 'picocolors';
import { plural, print, write } from '../output.js';
import { escapeLine } from '../terminal.js';
import { type CheckedPage, errorAsText } from './report.js';
import { printSarif, type SarifResult, sarifLocation, sarifResult } from './sarif.js';

export type LinkFormat = 'pretty' | 'jsonl' | 'sarif';

/** How many places of a finding are shown. JSON Lines has them all. */
const PLACES_SHOWN = 4;

interface Settings {
  folder: string;
  format: LinkFormat;
  hasColor: boolean;
}

export async function printBrokenLinks(report: Report, checker: LinkChecker, settings: Settings) {
  const { folder, format, hasColor } = settings;
  if (format === 'jsonl') {
    for (const { file, line, column, code, message, url, start, end } of report.broken) {
      const record = { file: folder + file, line, column, code, message, url, start, end };
      await print(`${JSON.stringify({ ...record, related: null })}\n`);
    }
  } else if (format === 'sarif') {
    await printSarif(report.findings.map((finding) => asSarif(finding, folder)));
  } else {
    const colors = picocolors.createColors(hasColor);
    let page: CheckedPage | undefined;
    for (const { links } of report.findings) {
      const [first] = links;
      if (page?.file !== folder + first.file) {
        const source = await checker.textOf(first.file);
        page = { file: folder + first.file, source, locate: locator(source) };
      }
      const frame = errorAsText({ ...first, related: null }, page, colors);
      await write(`${frame.slice(0, -1)}${otherPlaces(links, folder)}\n`);
    }
  }
}

function otherPlaces(links: BrokenLink[], folder: string): string {
  if (links.length === 1) return '';
  const shown = links
    .slice(1, PLACES_SHOWN)
    .map(({ file, line, column }) => `    ${escapeLine(folder + file)}:${line}:${column}\n`);
  const more = links.length - PLACES_SHOWN;
  const rest = more > 0 ? `    and ${more.toLocaleString('en-US')} more\n` : '';
  return `  ${howOften(links)}, also in:\n${shown.join('')}${rest}`;
}

function asSarif({ code, message, links }: Finding, folder: string): SarifResult {
  const places = links.slice(0, PLACES_SHOWN).map((link) => {
    const { file, line, column, start, end } = link;
    return sarifLocation(folder + file, { line, column }, { line, column: column + end - start });
  });
  const text = links.length === 1 ? message : `${message} ${howOften(links)}.`;
  return { ...sarifResult(code, text, places), occurrenceCount: links.length };
}

function howOften(links: BrokenLink[]): string {
  const files = new Set(links.map(({ file }) => file)).size;
  return `Found ${plural(links.length, 'time')} in ${plural(files, 'file')}`;
}
