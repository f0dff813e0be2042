import { setTimeout } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { Random } from '@x/test-support/random';
import { makeSoup } from '@x/test-support/soup';
import { expect, test } from 'vitest';
import { HTMLRewriter, LimitError } from '../src/index.js';
import { makeScript, register } from './scripts.js';
import { HTML, inChunks, rewriteBytes } from './support.js';

/** A stream that repeats a text for ever, and notes what is asked of it. */
function endless(text, first = '') {
  const source = { pulls: 0, reason: undefined };
  const stream = new ReadableStream(
    {
      pull: (controller) =>
        controller.enqueue(Buffer.from(source.pulls++ === 0 ? first + text : text)),
      cancel(reason) {
        source.reason = reason;
      },
    },
    { highWaterMark: 0 },
  );
  return Object.assign(source, { stream });
}

const nextText = async (reader) => Buffer.from((await reader.read()).value).toString();

const WAYS = [
  ['transform', (rewriter, stream) => rewriter.transform(new Response(stream)).body],
  ['stream', (rewriter, stream) => stream.pipeThrough(rewriter.stream())],
];

test.each(WAYS)(
  '%s starts with the first chunk, and passes back pressure and cancelling',
  async (_, way) => {
    const source = endless('<p>a');
    const reader = way(
      new HTMLRewriter().on('p', { element: (p) => p.prepend('!') }),
      source.stream,
    ).getReader();
    expect(await nextText(reader)).toBe('<p>!a');
    await setTimeout(20);
    expect(source.pulls).toBeLessThan(4);
    await reader.cancel('enough');
    await expect.poll(() => source.reason).toBe('enough');
  },
);

test.each(WAYS)('%s does the same for content that is a stream', async (_, way) => {
  const content = endless('<é>');
  const rewriter = new HTMLRewriter().on('p', { element: (p) => p.append(content.stream) });
  const reader = way(rewriter, new Response('<meta charset=utf-8><p></p>').body).getReader();
  expect(await nextText(reader)).toBe('<meta charset=utf-8><p>');
  expect(await nextText(reader)).toBe('&lt;é&gt;');
  await setTimeout(20);
  expect(content.pulls).toBe(1);
  await reader.cancel('enough');
  expect(content.reason).toBe('enough');
});

test.each(WAYS)(
  'with %s, a handler that fails errors the stream and cancels the source',
  async (_, way) => {
    const error = new Error('no');
    const throws = () => {
      throw error;
    };
    for (const element of [throws, async () => throws()]) {
      const source = endless('<p>a');
      const output = way(new HTMLRewriter().on('p', { element }), source.stream);
      await expect(new Response(output).text()).rejects.toBe(error);
      await expect.poll(() => source.reason).toBe(error);
    }
  },
);

test('handlers wait for one another, and are called on their object', async () => {
  class Counter {
    count = 0;
    async element(element) {
      await setTimeout(3 - this.count);
      element.append(new Response(inChunks(Buffer.from(`<i>é${this.count++}</i>`), 1)), HTML);
      element.onEndTag(async (tag) => tag.after(await setTimeout(1, ';')));
    }
  }
  const rewriter = new HTMLRewriter().on('p', new Counter());
  const text = await rewriter.transform(new Response('<p></p><p></p>')).text();
  expect(text).toBe('<p><i>é0</i></p>;<p><i>é1</i></p>;');
});

test('the output is that for a string, wherever the chunks are cut', async () => {
  for (let seed = 0; seed < 1000; seed++) {
    const random = new Random(seed);
    const html = makeSoup(random).input.toWellFormed();
    const rewriter = register(new HTMLRewriter({ encoding: 'utf-8' }), makeScript(random));
    const result = await rewriteBytes(rewriter, Buffer.from(html), random.between(1, 9));
    expect(result.toString(), html).toBe(rewriter.transform(html));
  }
});

test.each([
  ['', '<li class=a><b>text</b><!--c-->'],
  ['<p>', 'text &amp; '],
  ['<script>', 'a < b;'],
])('memory does not grow with %s%s', async (first, text) => {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  const rewriter = new HTMLRewriter().on('* + *, p, script', { element() {}, text() {} });
  const { stream } = endless(text.repeat(5000), first);
  const reader = rewriter.transform(new Response(stream)).body.getReader();
  const heapAfter = async (bytes) => {
    for (let read = 0; read < bytes; ) read += (await reader.read()).value.length;
    collect();
    await setTimeout(50);
    collect();
    const { heapUsed, external } = process.memoryUsage();
    return heapUsed + external;
  };
  const before = await heapAfter(2e6);
  expect((await heapAfter(16e6)) - before).toBeLessThan(8e6);
});

test.each([
  ['maxDepth', '<div>', ''],
  ['maxTokenLength', 'aaaa', '<a b="'],
])('%s ends a page that would take ever more memory', async (limit, text, first) => {
  const rewriter = new HTMLRewriter({ limits: { [limit]: 1000 } });
  const result = rewriter.transform(new Response(endless(text, first).stream)).text();
  await expect(result).rejects.toThrow(LimitError);
  await expect(result).rejects.toThrow(limit);
});
