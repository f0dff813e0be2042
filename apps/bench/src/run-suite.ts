// Usage: run-suite.js NAME SETTINGS. The process that main.js starts for one suite.
import { suites } from './suites/index.js';

const [name, settings = '{}'] = process.argv.slice(2);
try {
  await suites.find((suite) => suite.name === name)?.run(JSON.parse(settings));
} catch (error) {
  console.error(`${name}: ${error instanceof Error ? error.message : error}\n`);
  process.exitCode = 2;
}
