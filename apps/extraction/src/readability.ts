// What Readability on linkedom makes of each page. That takes minutes, so it is kept between runs.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Readability } from '@mozilla/readability';
import { parseFragment } from '@x/html-ast';
import { readableText } from '@x/html-query';
import { parseHTML } from 'linkedom';
import manifest from '../package.json' with { type: 'json' };
import { type Facts, htmlOf, type LabelledPage, type Result } from './corpus.js';

interface Article extends Facts {
  html: string;
}

const { '@mozilla/readability': version, linkedom } = manifest.dependencies;
const CACHE = fileURLToPath(
  new URL(`../node_modules/.cache/readability-${version}-${linkedom}.json`, import.meta.url),
);

export function runReadability(pages: LabelledPage[]): Map<LabelledPage, Result> {
  const cache: Record<string, Article> = existsSync(CACHE)
    ? JSON.parse(readFileSync(CACHE, 'utf8'))
    : {};
  const results = new Map<LabelledPage, Result>();
  for (const page of pages) {
    const key = createHash('md5').update(page.bytes()).digest('hex');
    cache[key] ??= read(page);
    const { html, ...facts } = cache[key];
    // Its own text runs paragraphs together, which would count against it.
    results.set(page, { ...facts, text: readableText(parseFragment(html)) });
  }
  mkdirSync(dirname(CACHE), { recursive: true });
  writeFileSync(CACHE, JSON.stringify(cache));
  return results;
}

function read(page: LabelledPage): Article {
  try {
    const article = new Readability(parseHTML(htmlOf(page)).document).parse();
    return {
      html: article?.content ?? '',
      title: article?.title ?? null,
      author: article?.byline ?? null,
      date: article?.publishedTime ?? null,
    };
  } catch {
    // It throws on a page without a body.
    return { html: '', title: null, author: null, date: null };
  }
}
