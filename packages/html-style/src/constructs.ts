export { type Callout, type CalloutKind, calloutOf } from './constructs/callout.js';
export { followsCodeLine, isCodeBlock, isCodeLine } from './constructs/code.js';
export { type Emphasis, emphasisIn, emphasisOf } from './constructs/emphasis.js';
export { type Equation, equationsIn } from './constructs/equations.js';
export { mayBeConstruct } from './constructs/fast-path.js';
export {
  isDeclaredNote,
  isInBrackets,
  isSidenote,
  isSidenoteLabel,
  mayBeFootnoteMark,
} from './constructs/footnote-marks.js';
export { type Footnote, findFootnotes } from './constructs/footnotes.js';
export { type Formula, formulaOf, isFormulaTwin, mayBeTypeset } from './constructs/formula.js';
export { isGutter } from './constructs/gutter.js';
export { iconLabelOf } from './constructs/icon.js';
export { isCodeHeader, languageOf } from './constructs/language.js';
export { isForScreenReaders } from './constructs/nearby.js';
export { isPermalink, isSelfLink } from './constructs/permalink.js';
export { isHeaderRow, purposeOf, type TablePurpose } from './constructs/table.js';
export { type Tab, tabsOf } from './constructs/tabs.js';
export { mayHoldTex, TexInText, type TexSpan } from './constructs/tex-in-text.js';
