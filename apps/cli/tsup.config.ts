import type { Options } from 'tsup';

/** Split into chunks, so that a command loads only the code and the libraries that it uses. */
const cli: Options = {
  entry: ['src/main.ts', 'src/worker.ts'],
  format: 'esm',
  target: 'node20',
  splitting: true,
  clean: true,
};

export default cli;
