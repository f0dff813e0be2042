// A run of text is held until markup ends it. A handler that cannot wait may take it in pieces.
import { Decode } from '../input.js';
import type { Machine } from '../machine.js';
import { State } from '../state.js';

/** What the next character could still add to. No reference has a name of more than 32. */
const UNFINISHED_REFERENCE = /^&(?:#\d*|#x[\da-f]*|[a-z\d]{0,32})$/i;
const UNFINISHED_CHARACTER = /[\r\uD800-\uDBFF]/;

/** Emits as much of the run being read as no later input can change. */
export function emitPendingText(m: Machine): void {
  const { state } = m;
  const isData = state === State.Data || state === State.TagOpen || state === State.EndTagOpen;
  if (state === State.TagName || state >= State.BeforeAttributeName) return;
  // In XHTML, raw text loses the delimiters of its CDATA sections, which takes the whole of it.
  if (m.xhtml && !isData) return;

  const hasReferences = isData || isRcdata(state);
  const limit = mayBeginTag(state) ? m.lessThan : m.offset;
  const end = limit - unfinishedLength(m.raw(limit - m.base), hasReferences);
  const references = hasReferences ? Decode.References : Decode.Newlines;
  m.emitText(end, isData ? references : references | Decode.Nulls);
  m.mark = end - m.base;
}

export function isRcdata(state: State): boolean {
  return (
    state === State.Rcdata || (state >= State.RcdataLessThanSign && state <= State.RcdataEndTagName)
  );
}

/** Whether the last `<` may yet turn out to end the text. */
function mayBeginTag(state: State): boolean {
  return (
    (state >= State.TagOpen && state <= State.ScriptDataEndTagName) ||
    (state >= State.ScriptDataEscapedLessThanSign && state <= State.ScriptDataEscapedEndTagName)
  );
}

function unfinishedLength(text: string, hasReferences: boolean): number {
  const ampersand = hasReferences ? text.lastIndexOf('&') : -1;
  if (ampersand >= 0 && UNFINISHED_REFERENCE.test(text.slice(ampersand))) {
    return text.length - ampersand;
  }
  return UNFINISHED_CHARACTER.test(text.slice(-1)) ? 1 : 0;
}
