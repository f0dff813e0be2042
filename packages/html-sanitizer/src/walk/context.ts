import { asciiLowerCase, words } from '@x/html-core/ascii';
import { RAW_TEXT } from '@x/html-core/elements';
import { MATH_INTEGRATION_POINTS, SVG_INTEGRATION_POINTS } from '@x/html-core/parsing';
import { In, nestingOf } from '../output/shapes.js';

/** The element that the result is meant for. */
export interface Context {
  /** As the parser takes it. */
  name: string;
  inside: In;
  /** Its content is code or raw text, which no escaping makes safe. */
  holdsNothing: boolean;
  /** It is SVG or MathML, which an HTML element would end. */
  refusesHtml: boolean;
  /** Parsers of different ages disagree on how to read what is inside these. */
  isInSelect: boolean;
  isForeign: boolean;
  /** It can hold a `<div>`. */
  holdsBlocks: boolean;
  /** It is `<html>`, and so can hold a head and a body. */
  isRoot: boolean;
}

const WITHOUT_BLOCKS = /* @__PURE__ */ words(`colgroup frameset head html optgroup option select
  table tbody template textarea tfoot thead title tr`);

export const DIV = /* @__PURE__ */ contextNamed('div');

/** The parser refuses a name that is not valid. */
export function contextNamed(name: string): Context {
  const [tagName = '', namespace = tagName === 'svg' || tagName === 'math' ? tagName : 'html'] =
    asciiLowerCase(name).split(' ').reverse();
  const html = namespace === 'html' ? tagName : '';
  const points = namespace === 'svg' ? SVG_INTEGRATION_POINTS : MATH_INTEGRATION_POINTS;
  return {
    name,
    // A fragment cannot close its context, so all that hold flow content are alike.
    inside: html === 'body' ? In.Body : nestingOf(html).opens & In.Body,
    holdsNothing: RAW_TEXT.has(tagName) || tagName === 'noscript',
    refusesHtml: html === '' && !points.has(tagName),
    isInSelect: html === 'select' || html === 'optgroup' || html === 'option',
    isForeign: html === '',
    holdsBlocks: html === '' ? points.has(tagName) : !WITHOUT_BLOCKS.has(html),
    isRoot: html === 'html',
  };
}
