// The findings of `check` and `check-links` as a log that code hosts show in a pull request.
// https://docs.oasis-open.org/sarif/sarif/v2.1.0/sarif-v2.1.0.html
import { isAbsolute, relative, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { ParseError, Position } from '@x/html-tokenizer';
import { encode } from '@x/percent';
import { print } from '../output.js';
import type { CheckedPage } from './report.js';

const SCHEMA =
  'https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json';

export interface SarifResult {
  ruleId: string;
  level: 'error';
  message: { text: string };
  locations: object[];
  relatedLocations?: object[];
  occurrenceCount?: number;
}

/** `places` come from `sarifLocation`. Viewers show the first, and link to the others. */
export function sarifResult(code: string, message: string, places: object[]): SarifResult {
  const related = places.slice(1).map((place, index) => ({ id: index + 1, ...place }));
  return {
    ruleId: code,
    level: 'error',
    // A page's own `[a](b)` would become a link.
    message: { text: message.includes('](') ? message.replace(/[[\\\]]/g, '\\$&') : message },
    locations: places.slice(0, 1),
    relatedLocations: related.length > 0 ? related : undefined,
  };
}

export function sarifLocation(file: string, from: Position, to: Position): object {
  const region = {
    startLine: from.line,
    startColumn: from.column,
    endLine: to.line,
    endColumn: to.column,
  };
  return { physicalLocation: { artifactLocation: { uri: uriOf(file) }, region } };
}

export function errorAsSarif(error: ParseError, { file, locate }: CheckedPage): SarifResult {
  const spans = error.related ? [error, error.related] : [error];
  const places = spans.map(({ start, end }) => sarifLocation(file, locate(start), locate(end)));
  return sarifResult(error.code, error.message, places);
}

/** A result on each line, written apart, since all of them may be too long for one string. */
export async function printSarif(results: SarifResult[]): Promise<void> {
  const rules = Array.from(new Set(results.map(({ ruleId }) => ruleId)), (id) => {
    const text = id.replaceAll('-', ' ').replace(/^./, (letter) => letter.toUpperCase());
    return { id, shortDescription: { text } };
  });
  const tool = JSON.stringify({ driver: { name: 'tagsift', rules } });
  const run = `"tool":${tool},"columnKind":"utf16CodeUnits"`;
  await print(`{"$schema":"${SCHEMA}","version":"2.1.0","runs":[{${run},"results":[`);
  for (const [index, result] of results.entries()) {
    await print(`${index > 0 ? ',' : ''}\n${JSON.stringify(result)}`);
  }
  await print('\n]}]}\n');
}

/** Code hosts look for a file by its path from the root of the repository, where CI runs. */
function uriOf(file: string): string {
  // A page of an archive is named by its URL.
  if (/^https?:\/\//i.test(file)) return file.replace(/[^\w!#-/:;=?@~]/gu, (each) => encode(each));
  const path = relative('.', file);
  const isOutside = isAbsolute(path) || path.startsWith(`..${sep}`);
  if (isOutside) return pathToFileURL(file).href;
  return path
    .split(sep)
    .map((name) => encode(name))
    .join('/');
}
