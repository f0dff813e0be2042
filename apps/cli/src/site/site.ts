// The second step of `--out-dir`: once every page is known, links are set and files are written.
import { appendFileSync, closeSync, openSync, readSync, unlinkSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { decode, encode, sets } from '@x/percent';
import { describeError } from '../errors.js';
import type { Input } from '../input/inputs.js';
import { fail, plural, tell } from '../output.js';
import type { Converted } from './convert.js';
import { OutputFolder } from './folder.js';

interface Page {
  /** In the folder. */
  path: string;
  isFile: boolean;
  slugs: Map<string, string>;
  /** How many bytes it has in the spool. */
  size: number;
}

/** What a server adds to a URL to find its file. */
const ENDINGS = ['', '/', '.html', '/index.html', '/index.htm', '/index.xhtml'];

export class Site {
  private readonly name: string;
  private readonly folder: OutputFolder;
  private readonly pages: Page[] = [];
  private readonly byUrl = new Map<string, Page>();
  /** A file without a name, in which the pages wait: an archive's may not fit in memory. */
  private readonly spool: number;

  constructor(folder: string, inputs: readonly Input[]) {
    this.name = folder;
    this.folder = new OutputFolder(folder, inputs);
    const spool = join(this.folder.path, `.tagsift-${crypto.randomUUID()}`);
    try {
      this.spool = openSync(spool, 'wx+');
    } catch (error) {
      throw new Error(`${folder}: ${describeError(error)}`);
    }
    unlinkSync(spool);
  }

  add({ slugs, ...converted }: Converted): void {
    const bytes = Buffer.from(JSON.stringify(converted));
    appendFileSync(this.spool, bytes);
    const path = this.folder.reserve(converted.path);
    const page = { path, isFile: converted.isFile, slugs: new Map(slugs), size: bytes.length };
    this.pages.push(page);
    const key = keyOf(new URL(converted.url), page.isFile);
    if (!this.byUrl.has(key)) this.byUrl.set(key, page);
  }

  write(): void {
    let position = 0;
    let count = 0;
    for (const page of this.pages) {
      const bytes = Buffer.alloc(page.size);
      position += readSync(this.spool, bytes, 0, page.size, position);
      const converted: Converted = JSON.parse(bytes.toString());
      try {
        const markdown = this.withLinks(converted, page);
        this.folder.write(page.path, markdown && `${markdown}\n`);
        count++;
      } catch (error) {
        const file = join(this.name, page.path);
        fail(`${converted.name}: cannot write ${file}: ${describeError(error)}`);
      }
    }
    closeSync(this.spool);
    tell(`Wrote ${plural(count, 'file')} to ${this.name}.`);
  }

  private withLinks({ markdown, mark, links, url }: Converted, page: Page): string {
    const here = pathToFileURL(join(this.folder.path, page.path));
    const own = keyOf(new URL(url), page.isFile);
    // The angle brackets around a URL with spaces are not needed for one that is escaped.
    const marked = new RegExp(`(<?)${mark}(\\d+):(.*?)${mark}(>?)`, 'gs');
    return markdown.replace(marked, (_, open, index, written, close) => {
      const link = new URL(links[index] as string);
      const target = keyOf(link, page.isFile) === own ? page : this.find(link);
      if (!target) {
        if (link.protocol !== 'file:') return open + written + close;
        return pathBetween(here, link) + inMarkdown(link.search + link.hash);
      }
      const fragment = link.hash.slice(1);
      const slug = target.slugs.get(fragment) ?? target.slugs.get(decode(fragment));
      const hash = slug === undefined ? '' : `#${slug}`;
      if (target === page && hash !== '') return hash;
      return pathBetween(here, pathToFileURL(join(this.folder.path, target.path))) + hash;
    });
  }

  private find(link: URL): Page | undefined {
    const exact = this.byUrl.get(keyOf(link, false));
    if (exact) return exact;
    const stem = keyOf(link, true).replace(/\/(?:index\.html?)?$/, '');
    // A link to a folder means its index, and not a page of the same name beside it.
    const isFolder = stem !== keyOf(link, true);
    return ENDINGS.filter((ending) => !isFolder || ending.startsWith('/'))
      .map((ending) => this.byUrl.get(stem + ending))
      .find((page) => page && (page.isFile || link.search === ''));
  }
}

/** The same for the spellings of a URL, with `http:` or `https:`. */
function keyOf({ host, pathname, search }: URL, ignoresQuery: boolean): string {
  return `${host}${decode(pathname).replaceAll('?', '%3F')}${ignoresQuery ? '' : search}`;
}

/** The relative URL that leads from one file to another. */
function pathBetween(from: URL, to: URL): string {
  const path = relative(dirname(decode(from.pathname)), decode(to.pathname)) || '.';
  const ending = to.pathname.endsWith('/') ? '/' : '';
  return (
    path
      .split(sep)
      .map((name) => encode(name))
      .join('/') + ending
  );
}

const SPECIAL_IN_MARKDOWN = sets.fragment.add('()\\|;');

function inMarkdown(url: string): string {
  return encode(url, SPECIAL_IN_MARKDOWN);
}
