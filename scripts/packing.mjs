// Turns the published packages into tarballs.
import { mkdirSync } from 'node:fs';
import { build, install, pnpm, readWorkspace } from './workspace.mjs';

export const published = readWorkspace().filter((manifest) => !manifest.private);

/** The floor serves the other libraries, and shows users none of its names. */
const FLOOR = ['@x/html-core', '@x/html-style'];

/** The libraries that users import. */
export const forUsers = published.filter(({ name, bin }) => !bin && !FLOOR.includes(name));

/**
 * These packages, and those of the workspace that they need, directly or not.
 * @param {string[]} wanted
 */
export function withDependencies(...wanted) {
  const names = new Set(wanted);
  for (const name of names) {
    for (const dependency of Object.keys(manifestOf(name)?.dependencies ?? {})) {
      if (manifestOf(dependency)) names.add(dependency);
    }
  }
  return [...names];
}

/** @param {string} name */
export function tarballName(name) {
  return `${name.replace('@x/', 'x-')}-${manifestOf(name)?.version}.tgz`;
}

/**
 * @param {string[]} names
 * @param {string} folder
 * @param {{ skipBuild?: boolean }} options
 */
export function pack(names, folder, { skipBuild = false }) {
  const filters = names.map((name) => `--filter=${name}`);
  if (!skipBuild) {
    install();
    build(filters);
  }
  mkdirSync(folder, { recursive: true });
  // pnpm, unlike npm, turns `workspace:` ranges into versions and adds the repository's LICENSE.
  pnpm([...filters, 'pack', '--pack-destination', folder], 'ignore');
}

/** @param {string} name */
function manifestOf(name) {
  return published.find((manifest) => manifest.name === name);
}
