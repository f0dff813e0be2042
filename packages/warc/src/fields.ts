// The `Name: value` lines that WARC and HTTP both use.
import { isUtf8 } from 'node:buffer';

export class Fields {
  private readonly values = new Map<string, string[]>();
  /** Those of the latest name, whose last the next line may continue. */
  private latest: string[] = [];

  /** Takes one line, and gives the name of the field that it starts, in lower case. */
  add(line: Buffer): string | null {
    const text = line.toString(isUtf8(line) ? 'utf8' : 'latin1');
    if (/^[\t ]/.test(text)) {
      this.latest.push(`${this.latest.pop() ?? ''} ${text.trim()}`);
      return null;
    }
    const colon = text.indexOf(':');
    if (colon < 0) return null;
    const name = text.slice(0, colon).trim().toLowerCase();
    this.latest = this.all(name);
    this.latest.push(text.slice(colon + 1).trim());
    this.values.set(name, this.latest);
    return name;
  }

  /** The first value, unless it is empty. */
  get(name: string): string | null {
    return this.values.get(name)?.[0]?.trimStart() || null;
  }

  all(name: string): string[] {
    return this.values.get(name) ?? [];
  }

  get contentLength(): number | null {
    const value = this.get('content-length') ?? '';
    return /^\d+$/.test(value) ? Number(value) : null;
  }
}

export const LINE_FEED = Buffer.from('\n');

/** `line` is without its line feed. */
export function isBlank(line: Buffer): boolean {
  return line.length === 0 || (line.length === 1 && line[0] === 0x0d);
}
