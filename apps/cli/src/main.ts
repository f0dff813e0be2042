#!/usr/bin/env node
// The one file that Node itself loads on the main thread. All else comes through the code cache.
import { CodeCache } from './start/code-cache.js';
import { load } from './start/load.js';

/** In a longer run, V8 drops the code that only the start needs. */
const MAX_SECONDS = 10;

const cache = new CodeCache(process.argv[2] ?? '');
const { main } = load('./cli.js', cache) as typeof import('./cli.js');
main().then((isWorthKeeping) => {
  if (isWorthKeeping && process.uptime() < MAX_SECONDS) cache.save();
  // Node would first let V8 finish collecting garbage, and optimizing code that will not run again.
  if (process.stdout.writableLength + process.stderr.writableLength === 0) process.exit();
});
