import { isEngineTuned } from './engine.js';
import { describeError } from './errors.js';
import { Exit, fail, watchOutput } from './output.js';
import { run } from './program.js';

/** Runs this process's command line, and says whether the code that it compiled suits the next run. */
export async function main(): Promise<boolean> {
  watchOutput();
  await run(process.argv.slice(2)).catch((error) => fail(describeError(error)));
  return process.exitCode !== Exit.Failed && !isEngineTuned();
}
