import type { Span } from '@x/html-ast';
import type { Doctype } from '../types.js';
import type { Frame, Place } from './frame.js';

/** Something that a handler wants, or that the output has to know of. All else is only copied. */
export type Event = Span &
  (
    | { type: 'open' | 'close' | 'comment'; frame: Frame }
    | { type: 'text'; frame: Frame; place: Place; isLast: boolean }
    | { type: 'doctype'; doctype: Doctype }
  );
