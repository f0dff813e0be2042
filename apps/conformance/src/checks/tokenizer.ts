import { locator, type ParseError, type Token } from '@x/html-tokenizer';
import { Random } from '@x/test-support/random';
import {
  loadTokenizerCases,
  type SuiteError,
  type SuiteToken,
  type TokenizerCase,
} from '../cases/tokenizer.js';
import { tokenizeChunks } from '../feed.js';
import { attempt, checkAll, type Failure, type Outcome } from '../outcome.js';
import { findChange, named, waysToCut } from '../same-result.js';

/** The tokenizer suite: tokens, and errors in order with their lines and columns. */
export function checkTokenizer(): Outcome {
  return checkAll(loadTokenizerCases(), checkCase);
}

/** The suite's inputs give the same tokens, offsets and errors however they are cut. */
export function checkTokenizerInChunks(seed: number): Outcome {
  return checkAll(loadTokenizerCases(), ({ name, input, runs }) => {
    const cuts = waysToCut(input, new Random(seed, name));
    for (const options of runs) {
      const change = findChange(input, cuts, (chunks, onError) =>
        JSON.stringify(tokenizeChunks(chunks ?? [input], { ...options, onError, isBare: true })),
      );
      if (change) return named(`${name}, from ${options.initialMode}`, change);
    }
    return null;
  });
}

function checkCase({ name, input, output, errors, runs }: TokenizerCase): Failure | null {
  const expected = show(output.map(withAttributeList), errors);
  const locate = locator(input);
  for (const options of runs) {
    const ours = attempt(() => {
      const found: SuiteError[] = [];
      const onError = ({ code, start }: ParseError) => {
        const { line, column } = locate(start);
        found.push({ code, line, col: column });
      };
      const tokens = tokenizeChunks([input], { ...options, onError, isBare: true });
      return show(joinText(tokens.map(toSuiteToken)), found);
    });
    if (ours !== expected) {
      return { name: `${name}, from ${options.initialMode}`, input, ours, expected };
    }
  }
  return null;
}

function show(tokens: SuiteToken[], errors: SuiteError[]): string {
  return [
    ...tokens.map((token) => JSON.stringify(token)),
    ...errors.map(({ code, line, col }) => `${line}:${col} ${code}`),
  ].join('\n');
}

/** Attributes are compared as sorted lists: an object would hide a duplicate of ours. */
function withAttributeList(token: SuiteToken): SuiteToken {
  const [type, name, attributes, selfClosing = false] = token;
  if (type !== 'StartTag') return token;
  return [type, name, Object.entries(attributes as object).sort(), selfClosing];
}

function toSuiteToken(token: Token): SuiteToken {
  switch (token.type) {
    case 'startTag': {
      const attributes = token.attributes.map(({ name, value }) => [name, value]);
      return ['StartTag', token.tagName, attributes.sort(), token.selfClosing];
    }
    case 'endTag':
      return ['EndTag', token.tagName];
    case 'text':
      return ['Character', token.text];
    case 'comment':
      return ['Comment', token.text];
    case 'doctype':
      return ['DOCTYPE', token.name, token.publicId, token.systemId, !token.forceQuirks];
    case 'processingInstruction':
      return ['ProcessingInstruction', token.target, token.data];
  }
}

/** The suite joins all adjacent text, even across markup that gives no token, such as `</>`. */
function joinText(tokens: SuiteToken[]): SuiteToken[] {
  const joined: SuiteToken[] = [];
  for (const token of tokens) {
    const last = joined.at(-1);
    if (token[0] === 'Character' && last?.[0] === 'Character') last[1] = `${last[1]}${token[1]}`;
    else joined.push(token);
  }
  return joined;
}
