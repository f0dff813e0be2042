// The mark stays on the `?` until the target is accepted, so that falling back to a bogus
// comment keeps all that was read.
import { Char, CharClass, isIn, isLetter } from '../characters.js';
import type { Machine } from '../machine.js';
import { State } from '../state.js';

/**
 * <?marker name="x"?>
 *   ^
 * https://html.spec.whatwg.org/#processing-instruction-open-state
 */
export function processingInstructionOpen(m: Machine): State {
  if (isLetter(m.peek()) || m.peek() === Char.Underscore) return State.ProcessingInstructionTarget;
  m.error('invalid-first-character-of-processing-instruction-target');
  return State.BogusComment;
}

/** https://html.spec.whatwg.org/#processing-instruction-target-state */
export function processingInstructionTarget(m: Machine): State {
  if (!m.skipWhile(CharClass.TargetName)) return State.ProcessingInstructionTarget;
  if (!isIn(m.peek(), CharClass.EndsWord) && m.peek() !== Char.Question) {
    m.error('invalid-processing-instruction-target');
    return State.BogusComment;
  }
  m.target = m.raw(m.index).slice('?'.length);
  if (/^xml(?:-stylesheet)?$/i.test(m.target)) {
    if (!m.xhtml) m.error('disallowed-processing-instruction-target');
    return State.BogusComment;
  }
  return State.AfterProcessingInstructionTarget;
}

/** https://html.spec.whatwg.org/#after-processing-instruction-target-state */
export function afterProcessingInstructionTarget(m: Machine): State {
  if (!m.skipWhile(CharClass.Whitespace)) return State.AfterProcessingInstructionTarget;
  m.mark = m.index;
  return State.ProcessingInstructionData;
}

/**
 * <?marker name="x"?>
 *          ^
 * https://html.spec.whatwg.org/#processing-instruction-data-state
 */
export function processingInstructionData(m: Machine): State {
  for (; m.hasMore(); m.index++) {
    if (m.accept(Char.Question)) return State.ProcessingInstructionQuestionable;
    if (m.accept(Char.GreaterThan)) return m.emitProcessingInstruction('>'.length);
  }
  return State.ProcessingInstructionData;
}

/**
 * <?marker name="x"?>
 *                   ^
 * https://html.spec.whatwg.org/#processing-instruction-questionable-state
 */
export function processingInstructionQuestionable(m: Machine): State {
  if (m.accept(Char.GreaterThan)) return m.emitProcessingInstruction('?>'.length);
  return State.ProcessingInstructionData;
}
