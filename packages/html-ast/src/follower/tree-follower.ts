import { shapeKeeper } from '@x/html-core/engine';
import { checkOptions } from '@x/html-core/guards';
import type { Document } from '@x/html-core/nodes';
import { Builder } from '../builder/builder.js';
import { newDocument } from '../tree/nodes.js';
import { FollowingDispatcher } from './dispatcher.js';
import type { FollowerOptions, TreeListener } from './types.js';

/**
 * Runs the tree builder over a page that arrives in chunks, and keeps no tree. A listener is told
 * where each element opens and closes. Memory depends on the depth and on the longest tag.
 */
export class TreeFollower<State> {
  readonly #document: Document;
  readonly #input: FollowingDispatcher<State>;

  constructor(listener: TreeListener<State>, options: FollowerOptions = {}) {
    if (typeof listener?.onOpen !== 'function') {
      throw new TypeError('Expected a listener: an object with onOpen and other such methods.');
    }
    checkOptions(options, ['scripting', 'limits']);
    keepShapes();
    this.#document = newDocument(Boolean(options.scripting));
    this.#input = connect(this.#document, listener, options);
  }

  /** The mode of the document, which is settled before the first element opens. */
  get mode(): Document['mode'] {
    return this.#document.mode;
  }

  /** How much of the input has been dealt with. The rest is the start of an unfinished token. */
  get offset(): number {
    return this.#input.offset;
  }

  /** Reads the next chunk. */
  write(chunk: string): void {
    this.#input.write(chunk);
  }

  /** Ends the input, and closes what is still open. */
  end(): void {
    this.#input.end();
  }
}

const keepShapes = /* @__PURE__ */ shapeKeeper(() => {
  const idle = connect(newDocument(false), { onOpen: () => null }, {});
  // Some helpers are only made on demand.
  idle.write('<b><p></b><select>');
  return idle;
});

function connect<State>(
  document: Document,
  listener: TreeListener<State>,
  { limits }: FollowerOptions,
): FollowingDispatcher<State> {
  const unbounded = Number.POSITIVE_INFINITY;
  const b = new Builder(document, {
    limits: { ...limits, maxNodes: unbounded, maxAttributes: unbounded },
  });
  return new FollowingDispatcher(b, listener, { limits });
}
