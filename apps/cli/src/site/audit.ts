// Puts the surveys of a site's pages together.
import type { Span } from '@x/html-ast';
import type { Input } from '../input/inputs.js';
import { type SitePath, show } from './files.js';
import { indicates, type Survey } from './survey.js';

export interface BrokenLink extends Span {
  code: 'missing-file' | 'missing-fragment';
  /** As it is written. Null if it has to be read from the source. */
  raw: string | null;
  problem: string;
}

/** Keeps text and numbers, and no object for each anchor or link, of which a site has millions. */
export class Audit {
  inside = 0;
  outside = 0;
  private readonly pages: Input[] = [];
  /** For each page, as JSON. */
  private readonly anchors = new Map<SitePath, string>();
  /** By file and fragment: the page, start and end of each link to it. */
  private readonly wanted = new Map<SitePath, Map<string, number[]>>();
  private readonly broken = new Map<number, BrokenLink[]>();

  add(input: Input, survey: Survey): void {
    const page = this.pages.push(input) - 1;
    this.inside += survey.inside;
    this.outside += survey.outside;
    this.anchors.set(survey.path, JSON.stringify(survey.anchors));
    for (const [start, end, raw, problem] of survey.broken) {
      this.report(page, { code: 'missing-file', start, end, raw, problem });
    }
    for (const [key, spans] of Object.entries(survey.fragments)) {
      const [file, fragment] = key.split('\0') as [SitePath, string];
      const ofFile = this.wanted.get(file) ?? new Map<string, number[]>();
      const links = ofFile.get(fragment) ?? [];
      this.wanted.set(file, ofFile.set(fragment, links));
      for (let i = 0; i < spans.length; i += 2) links.push(page, ...spans.slice(i, i + 2));
    }
  }

  /** `anchorsOf` is asked about a file that was not surveyed, and gives null if it is no page. */
  async finish(
    anchorsOf: (file: SitePath) => Promise<Set<string> | null>,
  ): Promise<[Input, BrokenLink[]][]> {
    for (const [file, fragments] of this.wanted) {
      const known = this.anchors.get(file);
      const anchors =
        known === undefined ? await anchorsOf(file) : new Set<string>(JSON.parse(known));
      for (const [fragment, links] of fragments) {
        if (anchors === null || indicates(fragment, anchors)) continue;
        const problem = `names nothing in ${show(file)}`;
        for (let i = 0; i < links.length; i += 3) {
          const [page, start, end] = links.slice(i, i + 3) as [number, number, number];
          this.report(page, { code: 'missing-fragment', start, end, raw: null, problem });
        }
      }
    }
    return [...this.broken]
      .sort(([a], [b]) => a - b)
      .map(([page, links]) => [this.pages[page] as Input, links.sort((a, b) => a.start - b.start)]);
  }

  private report(page: number, link: BrokenLink): void {
    const links = this.broken.get(page) ?? [];
    this.broken.set(page, links);
    links.push(link);
  }
}
