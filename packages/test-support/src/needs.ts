import type { TestContext } from 'vitest';
import { missingChromium } from './chromium.js';
import { missingFirefox } from './firefox.js';
import { missingShared } from './shared.js';

/** Skips the test, saying why, without the shared folder. Use `beforeEach(needsShared)` for a file. */
export function needsShared({ skip }: TestContext): void {
  const reason = missingShared();
  if (reason) skip(reason);
}

/** The same for another folder in it: `beforeEach(needsFolder('extraction'))`. */
export function needsFolder(folder: string): (context: TestContext) => void {
  return ({ skip }) => {
    const reason = missingShared([folder]);
    if (reason) skip(reason);
  };
}

/** Skips the test, saying why, without Chromium. Use `beforeEach(needsChromium)` for a file. */
export function needsChromium({ skip }: TestContext): void {
  const reason = missingChromium();
  if (reason) skip(reason);
}

/** The same for Firefox. */
export function needsFirefox({ skip }: TestContext): void {
  const reason = missingFirefox();
  if (reason) skip(reason);
}
