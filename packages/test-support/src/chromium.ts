import type { Page } from 'playwright-core';
import { findProgram } from './programs.js';

const NOT_FOUND = 'Chromium was not found (put chromium on PATH, or set TAGSIFT_CHROMIUM to it)';

// Left to itself, Chromium contacts its makers' hosts at every start.
const OFFLINE_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-gpu',
  '--disable-quic',
  '--disable-sync',
  '--no-first-run',
];

function findChromium(): string | null {
  return findProgram('TAGSIFT_CHROMIUM', ['chromium', 'chromium-browser']);
}

/** Why Chromium cannot be used, or null if it can. */
export function missingChromium(): string | null {
  return findChromium() ? null : NOT_FOUND;
}

/** Lends a blank tab of a new headless Chromium, in which every request is aborted. */
export async function withChromium<T>(use: (tab: Page) => Promise<T>): Promise<T> {
  const executablePath = findChromium();
  if (!executablePath) throw new Error(NOT_FOUND);
  // Loaded late, since it takes longer than most test files do.
  const { chromium } = await import('playwright-core');
  const browser = await chromium.launch({ executablePath, args: OFFLINE_FLAGS });
  try {
    const context = await browser.newContext({ serviceWorkers: 'block' });
    await context.route('**/*', (route) => route.abort());
    return await use(await context.newPage());
  } finally {
    await browser.close();
  }
}
