import { fileURLToPath } from 'node:url';
import { pageSets } from '../pages.js';
import { usageOf } from '../processes.js';
import type { Race, Suite } from '../suite.js';
import type { Pass } from '../timing.js';

const CHUNK_SIZE = 16 * 1024;

/** As much of the API as the handlers use, which both libraries have. */
interface Handlers {
  element?(element: {
    getAttribute(name: string): string | null;
    setAttribute(name: string, value: string): unknown;
  }): void;
  text?(text: { text: string }): void;
}

let characters = 0;

export const LINKS: Handlers = {
  element(link) {
    link.setAttribute('href', `/out?to=${link.getAttribute('href')}`);
  },
};

const TEXT: Handlers = {
  text({ text }) {
    characters = (characters + text.length) | 0;
  },
};

export const rewriteSuite: Suite = {
  name: 'rewrite',
  title: 'Rewriting a stream',
  races: [
    race('`HTMLRewriter` on every `a[href]`', 'a[href]', LINKS, 1.5),
    race('`HTMLRewriter` with a text handler', 'body', TEXT, 3),
  ],
  run({ quick }) {
    const script = fileURLToPath(new URL('measure-stream.js', import.meta.url));
    const mebibytes = quick ? 1 : 1024;
    const { megabytes } = usageOf([script, `${mebibytes}`]);
    console.log(`Rewriting ${mebibytes} MiB took ${megabytes} MB (at most 150).\n`);
  },
};

function race(work: string, selector: string, handlers: Handlers, atLeast: number): Race {
  return {
    work,
    workloads: pageSets,
    async ours(inputs) {
      const { HTMLRewriter } = await import('@x/html-rewriter');
      return throughStreams(inputs, () => new HTMLRewriter().on(selector, handlers).stream());
    },
    peers: {
      async 'html-rewriter-wasm'(inputs) {
        const { HTMLRewriter } = await import('html-rewriter-wasm');
        return throughStreams(inputs, () => {
          let rewriter: InstanceType<typeof HTMLRewriter>;
          let pieces: Uint8Array[] = [];
          // It gives a piece for each token. Joining them spares it a turn of the stream for each.
          const send = (controller: TransformStreamDefaultController<Uint8Array>) => {
            controller.enqueue(Buffer.concat(pieces));
            pieces = [];
          };
          return new TransformStream({
            start() {
              rewriter = new HTMLRewriter((piece) => pieces.push(piece)).on(selector, handlers);
            },
            async transform(chunk, controller) {
              await rewriter.write(chunk);
              send(controller);
            },
            async flush(controller) {
              await rewriter.end();
              send(controller);
              rewriter.free();
            },
          });
        });
      },
    },
    target: { atLeast },
  };
}

function throughStreams(
  inputs: string[],
  make: () => TransformStream<Uint8Array, Uint8Array>,
): Pass {
  const pages = inputs.map((html) => Buffer.from(html));
  return async () => {
    for (const page of pages)
      await streamOf([page]).pipeThrough(make()).pipeTo(new WritableStream());
  };
}

export function streamOf(pages: Iterable<Uint8Array>): ReadableStream<Uint8Array> {
  const chunks = (function* () {
    for (const page of pages) {
      for (let at = 0; at < page.length; at += CHUNK_SIZE) yield page.subarray(at, at + CHUNK_SIZE);
    }
  })();
  return new ReadableStream({
    pull(controller) {
      const { done, value } = chunks.next();
      if (done) controller.close();
      else controller.enqueue(value);
    },
  });
}
