import type { Options } from 'tsup';

/** How every library is built: one ES module with types and a source map, for any runtime. */
export const library: Options = {
  entry: ['src/index.ts'],
  format: 'esm',
  platform: 'neutral',
  target: 'es2022',
  dts: true,
  sourcemap: true,
  clean: true,
};
