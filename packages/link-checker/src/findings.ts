// Turns mistakes into what is reported: each link with its line, and each finding once.
import { detached } from '@x/html-core/engine';
import { locator } from '@x/html-tokenizer';
import type { Mistake } from './survey.js';
import type { BrokenLink, Finding } from './types.js';

export class Findings {
  readonly broken: BrokenLink[] = [];
  readonly findings: Finding[] = [];
  private readonly byKey = new Map<string, Finding>();

  add(file: string, source: string, mistakes: Mistake[]): void {
    const locate = locator(source);
    for (const { code, start, end, raw, problem, target } of mistakes) {
      const url = raw ?? detached(source.slice(start, end));
      const message = `"${url}" ${problem}.`;
      const link = { code, message, url, file, ...locate(start), start, end };
      this.broken.push(link);
      // One footer may spell a target anew for each folder, or have one spelling that leads to many.
      const keys = [`${code} to ${target}`];
      if (url !== '') keys.push(`${code} as ${url}`);
      const known = keys.map((key) => this.byKey.get(key)).find(Boolean);
      const finding = known ?? { code, message, links: [link] };
      if (known) known.links.push(link);
      else this.findings.push(finding);
      for (const key of keys) if (!this.byKey.has(key)) this.byKey.set(key, finding);
    }
  }
}
