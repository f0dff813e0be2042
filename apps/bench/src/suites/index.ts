import type { Suite } from '../suite.js';
import { chunksSuite } from './chunks.js';
import { jobsSuite, startSuite } from './cli.js';
import { contentSuite } from './content.js';
import { crawlSuite } from './crawl.js';
import { domSuite } from './dom.js';
import { extractSuite } from './extract.js';
import { fragmentsSuite } from './fragments.js';
import { growthSuite } from './growth.js';
import { heapSuite } from './heap.js';
import { markdownSuite } from './markdown.js';
import { coldSuite, parseSuite } from './parse.js';
import { percentSuite } from './percent.js';
import { querySuite } from './query.js';
import { rewriteSuite } from './rewrite.js';
import { sanitizeSuite } from './sanitize.js';
import { serializeSuite } from './serialize.js';
import { tokenizeSuite } from './tokenize.js';

/** Every suite, in the order of the report. */
export const suites: Suite[] = [
  parseSuite,
  coldSuite,
  chunksSuite,
  tokenizeSuite,
  serializeSuite,
  fragmentsSuite,
  heapSuite,
  growthSuite,
  querySuite,
  domSuite,
  markdownSuite,
  contentSuite,
  extractSuite,
  sanitizeSuite,
  rewriteSuite,
  percentSuite,
  startSuite,
  jobsSuite,
  crawlSuite,
];
