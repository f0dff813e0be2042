// A process that rewrites one long page, to show how much memory that takes.
import { HTMLRewriter } from '@x/html-rewriter';
import { LINKS, streamOf } from './suites/rewrite.js';

const ITEM =
  '<li class=item><a href="/teas?id=1&amp;cup=2">Thé</a> and <b>a few</b> words on it.\n';
const MEBIBYTE = Buffer.from(ITEM.repeat(2 ** 20 / Buffer.byteLength(ITEM) + 1));

const pages = new Array<Uint8Array>(Number(process.argv[2])).fill(MEBIBYTE);
const rewriter = new HTMLRewriter().on('a[href]', LINKS).onDocument({ text: ({ text }) => text });
await streamOf(pages).pipeThrough(rewriter.stream()).pipeTo(new WritableStream());
