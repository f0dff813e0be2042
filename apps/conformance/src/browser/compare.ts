import { setTimeout } from 'node:timers/promises';
import { serialize } from '@x/html-ast';
import { withChromium } from '@x/test-support/chromium';
import type { Sample } from '@x/test-support/soup';
import type { Page } from 'playwright-core';
import { dump } from '../dump.js';
import { parseWhole } from '../feed.js';
import { attempt, type Failure } from '../outcome.js';
import { type Parsed, parseInPage } from './in-page.js';

/** Parses samples here and in Chromium, and gives each one's difference, or null if there is none. */
export type Compare = (samples: Sample[]) => Promise<(Failure | null)[]>;

/** What is expected of a sample on which Chromium itself loops. */
export const NO_ANSWER = 'unknown: Chromium gave no answer';

const PATIENCE_SECONDS = 15;

/** Starts Chromium, and lends a way to compare with its trees, quirks modes and serializations. */
export function withComparison<T>(use: (compare: Compare) => Promise<T>): Promise<T> {
  return withChromium(async (firstTab) => {
    let tab = await leaveQuirksMode(firstTab);
    const compare: Compare = async (samples) => {
      const theirs = await parseThere(tab, samples);
      if (!theirs) {
        await tab.close();
        tab = await leaveQuirksMode(await tab.context().newPage());
      }
      if (theirs || samples.length === 1) {
        return samples.map((sample, index) => findDifference(sample, theirs?.[index]));
      }
      const oneByOne: (Failure | null)[] = [];
      for (const sample of samples) oneByOne.push(...(await compare([sample])));
      return oneByOne;
    };
    return use(compare);
  });
}

/** Fragments with scripting on take their mode from the tab's document. */
async function leaveQuirksMode(tab: Page): Promise<Page> {
  await tab.setContent('<!doctype html>');
  return tab;
}

/** Chromium's results, or null if it hangs. */
async function parseThere(tab: Page, samples: Sample[]): Promise<Parsed[] | null> {
  const answer = tab.evaluate(parseInPage, JSON.stringify(samples));
  const giveUp = setTimeout(PATIENCE_SECONDS * 1000, 'null', { ref: false });
  return JSON.parse(await Promise.race([answer, giveUp]));
}

function findDifference(sample: Sample, theirs: Parsed | undefined): Failure | null {
  const { input, ...options } = sample;
  const expected = theirs ? show(sample, theirs) : NO_ANSWER;
  const ours = attempt(() => show(sample, parseHere(sample)));
  if (ours === expected) return null;
  return { name: options.context ? JSON.stringify(options) : 'document', input, ours, expected };
}

function parseHere({ input, context, scripting }: Sample): Parsed {
  const root = parseWhole(input, { context, scripting });
  const isQuirks = root.type === 'document' && root.mode === 'quirks';
  return { isQuirks, children: root.children, html: serialize(root) };
}

const RAW_TEXT_CONTEXT = /^(iframe|noembed|noframes|plaintext|script|style|xmp)$/;

function show({ context = '', scripting }: Sample, { isQuirks, children, html }: Parsed): string {
  // Chromium serializes a fragment as its context's children, and a noscript by the document that
  // owns it, which differs inside a template. Our fragments have neither context nor owner.
  const isHtmlComparable = !scripting && !RAW_TEXT_CONTEXT.test(context);
  return `${isQuirks ? 'quirks\n' : ''}${dump(children)}${isHtmlComparable ? `\n${html}` : ''}`;
}
