// Playwright drives only its own build of Firefox, so the one that people use is run by Puppeteer.
import type { Page } from 'puppeteer-core';
import { findProgram } from './programs.js';

const NOT_FOUND = 'Firefox was not found (put firefox on PATH, or set TAGSIFT_FIREFOX to it)';

// Firefox's own requests pass by those of a tab. Without names or a proxy, they reach no host.
const OFFLINE_PREFERENCES = { 'network.dns.disabled': true, 'network.proxy.type': 0 };

/** In milliseconds. It only ends a hang. */
const TIMEOUT = 100_000;

function findFirefox(): string | null {
  return findProgram('TAGSIFT_FIREFOX', ['firefox-esr', 'firefox']);
}

/** Why Firefox cannot be used, or null if it can. */
export function missingFirefox(): string | null {
  return findFirefox() ? null : NOT_FOUND;
}

/** Lends a blank tab of a new headless Firefox, which aborts every request outside the URL `site`. */
export async function withFirefox<T>(site: string, use: (tab: Page) => Promise<T>): Promise<T> {
  const executablePath = findFirefox();
  if (!executablePath) throw new Error(NOT_FOUND);
  // Loaded late, since it takes longer than most test files do.
  const { launch } = await import('puppeteer-core');
  const browser = await launch({
    browser: 'firefox',
    executablePath,
    extraPrefsFirefox: OFFLINE_PREFERENCES,
    timeout: TIMEOUT,
  });
  try {
    const tab = await browser.newPage();
    tab.setDefaultTimeout(TIMEOUT);
    await tab.setRequestInterception(true);
    tab.on('request', (request) => {
      const answer = request.url().startsWith(site) ? request.continue() : request.abort();
      // The tab may have given the request up by now.
      answer.catch(() => {});
    });
    return await use(tab);
  } finally {
    await browser.close();
  }
}
