import { fileURLToPath } from 'node:url';
import { type Model, packModel } from '@x/html-content/training';

export const WEIGHTS_FILE = fileURLToPath(
  new URL('../../../packages/html-content/src/model/weights.ts', import.meta.url),
);

/** The source of that file. */
export function weightsSource(model: Model): string {
  return `// biome-ignore-all format: written by \`npm run extraction -- train\`
import type { PackedModel } from './packing.js';

export const WEIGHTS: PackedModel = ${JSON.stringify(packModel(model), null, 2)};
`;
}
