// Gives a file new content, and keeps all else that it had: its mode, owner, other names, extended
// attributes and ACLs. Node cannot copy the last two, so the file itself is written.
import {
  closeSync,
  constants,
  fchmodSync,
  fstatSync,
  fsyncSync,
  ftruncateSync,
  lstatSync,
  openSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
  writeSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { attempt, type Input } from '../input/inputs.js';

/** The folder is closed to us, though the file is not. */
const CANNOT_CREATE = new Set(['EACCES', 'EPERM', 'EROFS']);

/** Follows a symbolic link. A failure leaves the file as it was. */
export function replaceFile(path: string | Uint8Array, bytes: Uint8Array): void {
  const realPath = realpathSync.native(Buffer.from(path), 'buffer');
  const stats = statSync(realPath);
  // The system would let root write to it all the same.
  if ((stats.mode & constants.S_IWUSR) === 0) {
    throw new Error('This file is read-only. Make it writable, or leave it out with --exclude.');
  }
  withFile(realPath, 'r+', (file) => {
    const original = readFileSync(file);
    const backup = backUp(realPath, original);
    try {
      overwrite(file, bytes);
    } catch (error) {
      restore(file, original, backup, error as Error);
      throw error;
    }
    if (backup) rmSync(backup);
    // Writing clears the set-user-id bit.
    if (fstatSync(file).mode !== stats.mode) fchmodSync(file, stats.mode & 0o7777);
  });
}

/** A full disk may show only when the bytes are flushed, so that is a part of the write. */
function overwrite(file: number, bytes: Uint8Array): void {
  for (let at = 0; at < bytes.length; ) at += writeSync(file, bytes, at, bytes.length - at, at);
  ftruncateSync(file, bytes.length);
  fsyncSync(file);
}

/** Undoes a write that failed. The backup goes only once the old content is safe on the disk. */
function restore(file: number, original: Uint8Array, backup: Buffer | null, cause: Error): void {
  try {
    // This frees the room that the new content took.
    ftruncateSync(file, original.length);
    overwrite(file, original);
  } catch {
    const where = backup ? `Its old content is in ${backup}.` : 'It may be damaged.';
    throw new Error(`The file could not be written (${cause.message}), nor restored. ${where}`);
  }
  if (backup) rmSync(backup);
}

/** Puts a copy beside a file, which outlives a crash in the middle of the write. */
function backUp(path: Buffer, bytes: Uint8Array): Buffer | null {
  // Not made from the file's own name, which may be as long as a name can be.
  const name = `.tagsift-${crypto.randomUUID().slice(0, 8)}.bak`;
  const backup = Buffer.from(join(dirname(path.toString('latin1')), name), 'latin1');
  let isCreated = false;
  try {
    withFile(backup, 'wx', (file) => {
      isCreated = true;
      writeFileSync(file, bytes);
      fsyncSync(file);
    });
    return backup;
  } catch (error) {
    if (isCreated) rmSync(backup, { force: true });
    if (CANNOT_CREATE.has((error as NodeJS.ErrnoException).code ?? '')) return null;
    throw error;
  }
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
 * its target, the target stays, since its name gives the URL and the kind of the page.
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
