import type { Element } from '@x/html-core/nodes';
import type {
  CommentToken,
  DoctypeToken,
  ProcessingInstructionToken,
  Span,
  TextToken,
} from '@x/html-tokenizer';
import type { Limits } from '../options.js';

/** What is known of an element when it opens. Its start tag spans `start` to `contentStart`. */
export type OpenedElement = Readonly<
  Pick<Element, 'tagName' | 'namespace' | 'attributes' | 'origin' | 'start' | 'contentStart'>
>;

/**
 * Is told what the tree builder does, in source order. `State` is whatever you keep for an open
 * element: `onOpen` returns it, and later calls hand it back. A `parent` of null is the document.
 */
export interface TreeListener<State> {
  /** An element begins, whether its start tag was written, implied or copied. */
  onOpen(element: OpenedElement, parent: State | null): State;
  /** An element ends. `endTag` is empty if none was written. */
  onClose?(element: State, endTag: Span): void;
  /** `</body>` or `</html>`. The element stays open, since all that follows still goes into it. */
  onEarlyEndTag?(element: State, endTag: Span): void;
  /** Misnested formatting has closed around an open element, which now has other ancestors. */
  onMove?(element: State, parent: State | null): void;
  /** A piece of text, also where the tree would leave it out. */
  onText?(token: TextToken, parent: State | null): void;
  onComment?(token: CommentToken, parent: State | null): void;
  onProcessingInstruction?(token: ProcessingInstructionToken, parent: State | null): void;
  /** Any doctype, though only one before all content counts. */
  onDoctype?(token: DoctypeToken): void;
}

/** Options of `TreeFollower`. */
export interface FollowerOptions {
  /** Read `<noscript>` as text, like a browser that runs scripts. The default is false. */
  scripting?: boolean;
  /** As for `Parser`, but `maxAttributes` counts those of one tag. */
  limits?: Omit<Limits, 'maxNodes'>;
}
