// Puts the surveys of a site's files together.
import { type SitePath, show } from './files.js';
import { type Anchors, indicates } from './fragments.js';
import type { Mistake, Reference, Survey } from './survey.js';

/** Keeps text and numbers, and no object for each anchor or link, of which a site has millions. */
export class Audit {
  checked = 0;
  external = 0;
  /** Those that are linked to. It can be iterated while it grows. */
  readonly styleSheets = new Set<SitePath>();
  private readonly files: SitePath[] = [];
  /** For each file, as JSON. */
  private readonly anchors = new Map<SitePath, string>();
  /** By file, and by fragment and what is wanted: the file, start and end of each link to it. */
  private readonly wanted = new Map<SitePath, Map<string, number[]>>();
  private readonly mistakes = new Map<number, Mistake[]>();

  add(survey: Survey): void {
    const from = this.files.push(survey.path) - 1;
    this.checked += survey.checked;
    this.external += survey.external;
    this.anchors.set(survey.path, JSON.stringify(survey.anchors));
    for (const path of survey.styleSheets) this.styleSheets.add(path);
    if (survey.mistakes.length > 0) this.mistakes.set(from, survey.mistakes);
    for (const [key, spans] of Object.entries(survey.fragments)) {
      const file = key.slice(0, key.indexOf('\0'));
      const part = key.slice(file.length + 1);
      const ofFile = this.wanted.get(file) ?? new Map<string, number[]>();
      const links = ofFile.get(part) ?? [];
      this.wanted.set(file, ofFile.set(part, links));
      for (let i = 0; i < spans.length; i += 2) links.push(from, ...spans.slice(i, i + 2));
    }
  }

  /** `anchorsOf` is asked about a file that is no surveyed page, and gives null if it can have none. */
  async finish(
    anchorsOf: (file: SitePath) => Promise<Anchors | null>,
  ): Promise<[SitePath, Mistake[]][]> {
    for (const [file, parts] of this.wanted) {
      const known = this.styleSheets.has(file) ? undefined : this.anchors.get(file);
      const anchors = known
        ? { names: new Set<string>(JSON.parse(known)), isSprite: false }
        : await anchorsOf(file);
      if (anchors !== null) this.checkFragments(file, parts, anchors);
    }
    this.wanted.clear();
    return [...this.mistakes]
      .sort(([a], [b]) => a - b)
      .map(([from, all]) => [this.files[from] as SitePath, all.sort((a, b) => a.start - b.start)]);
  }

  private checkFragments(file: SitePath, parts: Map<string, number[]>, anchors: Anchors): void {
    for (const [part, links] of parts) {
      const [fragment, wants] = part.split('\0') as [string, Reference['wants']];
      // Style sheets match on the fragment of a plain picture, as in `logo.svg#only-dark`.
      if ((wants === 'picture' && !anchors.isSprite) || indicates(fragment, anchors.names))
        continue;
      const [problem, target] = [`names nothing in ${show(file)}`, `${file}#${fragment}`];
      for (let i = 0; i < links.length; i += 3) {
        const [from, start, end] = links.slice(i, i + 3) as [number, number, number];
        const mistakes = this.mistakes.get(from) ?? [];
        this.mistakes.set(from, mistakes);
        mistakes.push({ code: 'missing-fragment', start, end, raw: null, problem, target });
      }
    }
  }
}
