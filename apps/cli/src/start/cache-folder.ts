// The user's cache folder. What is read from it is run as code, so nobody else may be able to write
// there. The command works the same without it, so no failure here is reported.
import {
  closeSync,
  existsSync,
  fstatSync,
  mkdirSync,
  openSync,
  readFileSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from 'node:fs';
import { homedir } from 'node:os';
import { dirname, isAbsolute, join } from 'node:path';

const WRITABLE_BY_OTHERS = 0o022;

export function readCacheFile(name: string): Buffer | null {
  try {
    const folder = cacheFolder();
    if (!isPrivate(statSync(folder))) return null;
    return withFile(join(folder, name), 'r', (file) =>
      isPrivate(fstatSync(file)) ? readFileSync(file) : null,
    );
  } catch {
    return null;
  }
}

/** Replaces a file in one step. Its content is only made if there is a place for it. */
export function writeCacheFile(name: string, makeContent: () => Buffer): void {
  try {
    const folder = cacheFolder();
    makeFolder(dirname(folder));
    makeFolder(folder);
    if (!isPrivate(statSync(folder))) return;
    const draft = join(folder, `${name}.${process.pid}.tmp`);
    try {
      withFile(draft, 'wx', (file) => writeFileSync(file, makeContent()));
      renameSync(draft, join(folder, name));
    } finally {
      rmSync(draft, { force: true });
    }
  } catch {
    // The next run tries again.
  }
}

/** https://specifications.freedesktop.org/basedir/latest/ */
function cacheFolder(): string {
  const named = process.env[process.platform === 'win32' ? 'LOCALAPPDATA' : 'XDG_CACHE_HOME'];
  const base = named && isAbsolute(named) ? named : join(homedir(), '.cache');
  if (!isAbsolute(base)) throw new Error('There is no home folder.');
  return join(base, 'tagsift');
}

/** Only inside one of the user's own, so that `sudo` leaves nothing in another's home. */
function makeFolder(path: string): void {
  if (!existsSync(path) && isOwn(statSync(dirname(path)))) mkdirSync(path, 0o700);
}

/** Windows reports neither owners nor these bits. There, a user's folders are private by default. */
function isPrivate(stats: Stats): boolean {
  return process.platform === 'win32' || (isOwn(stats) && !(stats.mode & WRITABLE_BY_OTHERS));
}

function isOwn({ uid }: Stats): boolean {
  return uid === (process.geteuid?.() ?? uid);
}

function withFile<T>(path: string, flags: string, use: (file: number) => T): T {
  const file = openSync(path, flags, 0o600);
  try {
    return use(file);
  } finally {
    closeSync(file);
  }
}
