import type { Transcoder } from './encoding/transcoder.js';
import type { Rewrite } from './rewrite.js';
import { isThenable } from './tokens/token.js';
import type { Inflow, Steps } from './writing/writer.js';

type Chunk = Uint8Array<ArrayBuffer>;

/** Reads its input only when its own reader asks for more, and passes a cancellation or an error back. */
export function rewriteStream(
  input: ReadableStream<Uint8Array>,
  rewrite: Rewrite,
  transcoder: Transcoder,
): ReadableStream<Chunk> {
  const page = input.getReader();
  /** The page, and the content that is being inserted. */
  const readers = new Set<ReadableStreamDefaultReader<unknown>>([page]);
  let isCancelled = false;

  async function cancel(reason: unknown): Promise<void> {
    isCancelled = true;
    await Promise.allSettled([...readers].map((reader) => reader.cancel(reason)));
  }

  const flush = (isLast = false) => transcoder.toBytes(rewrite.take(), isLast);

  async function* outputs(): AsyncGenerator<Uint8Array> {
    for (let isLast = false; !isLast; ) {
      const { done, value } = await page.read();
      if (isCancelled) return;
      isLast = done;
      yield* waitFor(
        rewrite.write(transcoder.toView(done ? new Uint8Array() : asBytes(value), done)),
      );
      if (isCancelled) return;
      if (isLast) yield* waitFor(rewrite.end());
      yield flush(isLast);
    }
  }

  /** What is ready goes out before each wait. */
  async function* waitFor(steps: Steps): AsyncGenerator<Uint8Array> {
    for (const step of steps) {
      if (isThenable(step)) {
        // Handled at once, since nothing waits for it while the reader is busy.
        const settled = Promise.resolve(step);
        settled.catch(() => {});
        yield flush();
        await settled;
      } else {
        yield flush();
        yield* insert(step);
      }
      if (isCancelled) return;
    }
  }

  async function* insert({ stream, write }: Inflow): AsyncGenerator<Uint8Array> {
    const reader = stream.getReader();
    readers.add(reader);
    const decoder = new TextDecoder();
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      const { value } = next;
      write(typeof value === 'string' ? value : decoder.decode(value, { stream: true }));
      yield flush();
    }
    write(decoder.decode());
    readers.delete(reader);
  }

  const chunks = outputs();
  return new ReadableStream<Chunk>(
    {
      async pull(controller) {
        try {
          let next = await chunks.next();
          while (!next.done && next.value.length === 0) next = await chunks.next();
          if (isCancelled) return;
          if (next.done) controller.close();
          else controller.enqueue(next.value as Chunk);
        } catch (error) {
          controller.error(error);
          await cancel(error);
        }
      },
      cancel,
    },
    { highWaterMark: 0 },
  );
}

function asBytes(chunk: unknown): Uint8Array {
  if (ArrayBuffer.isView(chunk))
    return new Uint8Array(chunk.buffer, chunk.byteOffset, chunk.byteLength);
  if (chunk instanceof ArrayBuffer) return new Uint8Array(chunk);
  throw new TypeError('The stream must give bytes. Pipe text through a TextEncoderStream first.');
}
