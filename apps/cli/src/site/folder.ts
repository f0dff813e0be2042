// The folder of `--out-dir`. Nothing is written outside it, and no input is replaced.
import {
  fstatSync,
  lstatSync,
  mkdirSync,
  realpathSync,
  statSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describeError } from '../errors.js';
import type { Input } from '../input/inputs.js';

export class OutputFolder {
  /** Without symbolic links, so that `..` leads where it seems to. */
  readonly path: string;
  private readonly inputs: Set<string | null>;
  private readonly taken = new Set<string>();
  /** The latest number given to each name. */
  private readonly numbers = new Map<string, number>();

  constructor(path: string, inputs: readonly Input[]) {
    try {
      mkdirSync(path, { recursive: true });
      this.path = realpathSync(path);
    } catch (error) {
      throw new Error(`${path}: cannot make this folder: ${describeError(error)}`);
    }
    this.inputs = new Set(inputs.map((input) => identityOf(input.path && Buffer.from(input.path))));
    this.inputs.delete(null);
  }

  /** A path that no other page has. It is `wanted` with `.md`, and with a number if it must be. */
  reserve(wanted: string): string {
    for (let number = (this.numbers.get(keyOf(wanted)) ?? 0) + 1; ; number++) {
      const path = number === 1 ? `${wanted}.md` : `${wanted}-${number}.md`;
      if (this.taken.has(keyOf(path)) || this.inputs.has(identityOf(join(this.path, path))))
        continue;
      this.numbers.set(keyOf(wanted), number);
      this.taken.add(keyOf(path));
      return path;
    }
  }

  write(path: string, text: string): void {
    let folder = this.path;
    for (const name of path.split('/').slice(0, -1)) {
      folder = join(folder, name);
      const stats = lstatSync(folder, { throwIfNoEntry: false });
      if (!stats) mkdirSync(folder);
      else if (stats.isSymbolicLink()) throw new Error(`${name} is a symbolic link`);
    }
    // What is there may be a link to a file elsewhere, so it is replaced and not written to.
    const file = join(this.path, path);
    if (lstatSync(file, { throwIfNoEntry: false })) unlinkSync(file);
    writeFileSync(file, text, { flag: 'wx' });
  }
}

/** Many file systems ignore case and normalization. */
function keyOf(name: string): string {
  return name.normalize().toLowerCase();
}

/** The same for every name of a file, and null if there is none. Stdin has no path. */
function identityOf(path: string | Buffer | null): string | null {
  try {
    const { dev, ino } =
      path === null ? fstatSync(0, { bigint: true }) : statSync(path, { bigint: true });
    return `${dev}:${ino}`;
  } catch {
    return null;
  }
}
