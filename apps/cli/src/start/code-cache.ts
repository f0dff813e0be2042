// Keeps what V8 compiled in one run for the next. Node's own compile cache needs Node 22, and
// keeps the code of every version that was ever installed.
import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Script } from 'node:vm';
import { crc32 } from 'node:zlib';
import { readCacheFile, writeCacheFile } from './cache-folder.js';

/** V8 trusts the code that it is given, so `checksum` covers it, its source and the runtime. */
interface Entry {
  checksum: number;
  code: Buffer;
}

const RUNTIME = `${process.execPath} ${process.version} ${process.arch}`;

/** The compiled code of one command, by the name of each chunk. */
export class CodeCache {
  private readonly file: string | null;
  private readonly entries: Map<string, Entry>;
  private readonly missed = new Map<string, { script: Script; seed: number }>();

  constructor(command: string) {
    const isWanted = /^[a-z][a-z\d-]*$/.test(command) && !process.env.TAGSIFT_NO_CACHE;
    this.file = isWanted ? `${command}.node${Number.parseInt(process.versions.node, 10)}` : null;
    this.entries = unpack(this.file === null ? null : readCacheFile(this.file));
  }

  compile(source: string, filename: string): Script {
    if (this.file === null) return new Script(source, { filename });
    const name = basename(filename);
    const seed = crc32(source, crc32(RUNTIME));
    const entry = this.entries.get(name);
    const isSound = entry !== undefined && crc32(entry.code, seed) === entry.checksum;
    const script = new Script(source, { filename, cachedData: isSound ? entry.code : undefined });
    if (!isSound || script.cachedDataRejected) this.missed.set(name, { script, seed });
    return script;
  }

  /** Adds what was missing, and drops the chunks of other versions. */
  save(): void {
    if (this.file === null || this.missed.size === 0) return;
    writeCacheFile(this.file, () => {
      for (const [name, { script, seed }] of this.missed) {
        const code = script.createCachedData();
        this.entries.set(name, { checksum: crc32(code, seed), code });
      }
      return pack([...this.entries].filter(([name]) => existsSync(join(__dirname, name))));
    });
  }
}

/** For each entry, a line with its name, checksum and length, and then its code. */
function pack(entries: [string, Entry][]): Buffer {
  return Buffer.concat(
    entries.flatMap(([name, { checksum, code }]) => [
      Buffer.from(`${name} ${checksum} ${code.length}\n`),
      code,
    ]),
  );
}

/** Stops at the first line that is damaged. */
function unpack(bytes: Buffer | null): Map<string, Entry> {
  const entries = new Map<string, Entry>();
  for (let rest = bytes; rest !== null; ) {
    const start = rest.indexOf('\n') + 1;
    const [, name, checksum, length] =
      /^(\S+) (\d+) (\d+)\n/.exec(rest.toString('latin1', 0, start)) ?? [];
    if (name === undefined) break;
    const end = start + Number(length);
    entries.set(name, { checksum: Number(checksum), code: rest.subarray(start, end) });
    rest = rest.subarray(end);
  }
  return entries;
}
