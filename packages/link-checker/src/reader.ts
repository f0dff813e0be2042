// Reads the files of a site, each as what it is.
import { constants } from 'node:buffer';
import { readFile, stat } from 'node:fs/promises';
import { gunzipSync } from 'node:zlib';
import { LimitError } from '@x/html-ast';
import { checkLimit, DEFAULT_MAX_INPUT_SIZE } from '@x/html-core/limits';
import { decodeHtml } from '@x/html-encoding';
import { type LoadedPage, type LoadOptions, load, readSource } from '@x/html-load';
import type { SitePath } from './files.js';
import type { Site } from './survey.js';
import type { CheckOptions } from './types.js';

/** https://drafts.csswg.org/css-syntax/#determine-the-fallback-encoding */
const CSS_CHARSET = /^@charset "(?!utf-16)([\w-]+)";/i;

export class Reader {
  private readonly maxSize: number;

  constructor(
    private readonly site: Site,
    private readonly options: CheckOptions,
  ) {
    this.maxSize = checkLimit(
      'maxInputSize',
      options.limits?.maxInputSize ?? DEFAULT_MAX_INPUT_SIZE,
    );
  }

  async load(path: SitePath, options: LoadOptions = {}): Promise<LoadedPage> {
    return load(await this.bytesOf(path), { ...this.optionsFor(path), ...options });
  }

  async textOfPage(path: SitePath): Promise<string> {
    return readSource(await this.bytesOf(path), { ...this.optionsFor(path), force: true }).text;
  }

  async textOfStyleSheet(path: SitePath): Promise<string> {
    const bytes = await this.bytesOf(path);
    const [, label] = CSS_CHARSET.exec(bytes.toString('latin1', 0, 64)) ?? [];
    // As a header's, a label that means nothing is passed over. A byte order mark outranks it.
    const contentType = label && `text/css; charset=${label}`;
    return decodeHtml(bytes, { contentType, defaultEncoding: 'utf-8' }).text;
  }

  private optionsFor(path: SitePath): LoadOptions {
    const { encoding, defaultEncoding, xhtml, force, limits } = this.options;
    const contentType = /\.(?:xhtml|xht|svgz?)$/i.test(path) ? 'application/xhtml+xml' : null;
    const url = this.site.urls.urlOf(path);
    return { url, contentType, encoding, defaultEncoding, xhtml, force, limits };
  }

  /** Some hosts are given their files gzipped, under the same names. */
  private async bytesOf(path: SitePath): Promise<Buffer> {
    const file = this.site.files.locate(path);
    const stats = await stat(file);
    if (!stats.isFile()) throw new Error('This is not a regular file.');
    if (stats.size > this.maxSize) {
      throw new LimitError('The file has too many bytes', 'maxInputSize', this.maxSize);
    }
    const bytes = await readFile(file);
    const maxOutputLength = Math.min(Math.floor(this.maxSize), constants.MAX_LENGTH);
    return bytes[0] === 0x1f && bytes[1] === 0x8b ? gunzipSync(bytes, { maxOutputLength }) : bytes;
  }
}
