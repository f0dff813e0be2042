import { attributeSpans, type ParseError, type Span, type Token } from '@x/html-tokenizer';

/**
 * The errors in source order, each moved to the markup that is at fault. The parser reports where
 * it noticed one, which for an unclosed element is the end of the input.
 */
export function atCulprits(errors: ParseError[], source: string, tokens: Token[]): ParseError[] {
  const duplicates = duplicateAttributes(errors, source, tokens);

  function culprit(error: ParseError): Span {
    const { code, related } = error;
    if (code === 'duplicate-attribute') return duplicates.get(error.start) ?? error;
    if (code === 'unknown-named-character-reference' && related) {
      return { start: related.start, end: error.end };
    }
    return code === 'unclosed-element' || code.includes('reference') ? (related ?? error) : error;
  }

  return errors
    .map((error) => {
      const { start, end } = culprit(error);
      return { ...error, start, end };
    })
    .sort((a, b) => a.start - b.start);
}

/** Each repeated attribute, by the end of its name, which is where its error is reported. */
function duplicateAttributes(errors: ParseError[], source: string, tokens: Token[]) {
  const spans = new Map<number, Span>();
  if (!errors.some(({ code }) => code === 'duplicate-attribute')) return spans;
  for (const { type, start } of tokens) {
    if (type !== 'startTag') continue;
    for (const attribute of attributeSpans(source, start)) {
      if (attribute.isDuplicate) spans.set(attribute.nameEnd, attribute);
    }
  }
  return spans;
}
