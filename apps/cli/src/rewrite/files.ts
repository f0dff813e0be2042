// Gives a file new content, and keeps all else that it had: its mode, its owner and its other names.
import {
  accessSync,
  closeSync,
  constants,
  fchmodSync,
  fchownSync,
  fstatSync,
  fsyncSync,
  ftruncateSync,
  lstatSync,
  openSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
  writeSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { attempt, type Input } from '../input/inputs.js';

/** The folder is closed to us, the owner is someone else, or the file is a mount point. */
const CANNOT_SWAP = new Set(['EACCES', 'EPERM', 'EINVAL', 'EROFS', 'EBUSY']);

/** Follows a symbolic link. A failure leaves the file as it was. */
export function replaceFile(path: string | Uint8Array, bytes: Uint8Array): void {
  const realPath = realpathSync.native(Buffer.from(path), 'buffer');
  const stats = statSync(realPath);
  // The system would let root write to it all the same.
  if ((stats.mode & constants.S_IWUSR) === 0) {
    throw new Error('This file is read-only. Make it writable, or leave it out with --exclude.');
  }
  accessSync(realPath, constants.W_OK);
  if (stats.nlink > 1 || !swap(realPath, bytes, stats)) overwrite(realPath, bytes);
}

/** Renames a new file over the old, which is atomic. False if it could not be the old one's equal. */
function swap(path: Buffer, bytes: Uint8Array, { mode, uid, gid }: Stats): boolean {
  // Not made from the file's own name, which may be as long as a name can be.
  const name = `.tagsift-${crypto.randomUUID().slice(0, 8)}.tmp`;
  const temporary = Buffer.from(join(dirname(path.toString('latin1')), name), 'latin1');
  let isCreated = false;
  try {
    withFile(temporary, 'wx', (file) => {
      isCreated = true;
      const created = fstatSync(file);
      if (created.uid !== uid || created.gid !== gid) fchownSync(file, uid, gid);
      writeFileSync(file, bytes);
      // Last, since the two steps before it clear the set-user-id bit.
      fchmodSync(file, mode & 0o7777);
      fsyncSync(file);
    });
    renameSync(temporary, path);
    return true;
  } catch (error) {
    if (isCreated) rmSync(temporary, { force: true });
    if (CANNOT_SWAP.has((error as NodeJS.ErrnoException).code ?? '')) return false;
    throw error;
  }
}

/** Writes into the file itself, and undoes that if it fails halfway. */
function overwrite(path: Buffer, bytes: Uint8Array): void {
  withFile(path, 'r+', (file) => {
    const original = readFileSync(file);
    let written = 0;
    try {
      while (written < bytes.length) {
        written += writeSync(file, bytes, written, bytes.length - written, written);
      }
    } catch (error) {
      // These bytes need no room that the file does not have already.
      ftruncateSync(file, original.length);
      writeSync(file, original, 0, Math.min(written, original.length), 0);
      throw error;
    }
    ftruncateSync(file, bytes.length);
    fsyncSync(file);
  });
}

function withFile(path: Buffer, flags: string, use: (file: number) => void): void {
  const file = openSync(path, flags, 0o600);
  try {
    use(file);
  } finally {
    closeSync(file);
  }
}

/**
 * Leaves out a file's other names, so that a change is not made to it twice. Of a symbolic link and
 * its target, the target stays, since its name gives the address and the kind of the page.
 */
export function distinctFiles(inputs: Input[], { hardLinks }: { hardLinks: boolean }): Input[] {
  const files = new Map<unknown, Input>();
  for (const input of inputs) {
    for (const identity of attempt(input.name, () => [identityOf(input, hardLinks)])) {
      const earlier = files.get(identity);
      if (earlier === undefined || isSymbolicLink(earlier)) files.set(identity, input);
    }
  }
  return [...files.values()];
}

function identityOf(input: Input, hardLinks: boolean): unknown {
  if (input.path === null || input.size === null) return input;
  const path = Buffer.from(input.path);
  const { nlink, dev, ino } = statSync(path, { bigint: true });
  return hardLinks && nlink > 1 ? `${dev}:${ino}` : realpathSync.native(path, 'latin1');
}

function isSymbolicLink({ path }: Input): boolean {
  return path !== null && lstatSync(Buffer.from(path)).isSymbolicLink();
}
