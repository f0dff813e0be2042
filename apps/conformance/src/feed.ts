// Ways to run an input through the parser, whole or in chunks, recording all that comes out.
import {
  type Document,
  type Fragment,
  type ParseOptions,
  Parser,
  parse,
  parseFragment,
} from '@x/html-ast';
import { type Token, Tokenizer, type TokenizerOptions } from '@x/html-tokenizer';

/** Parses a fragment if there is a context, and a document if not. */
export function parseWhole(
  input: string,
  { context, ...options }: ParseOptions & { context?: string | undefined },
): Document | Fragment {
  if (context === undefined) return parse(input, options);
  return parseFragment(input, { ...options, context });
}

export function parseChunks(chunks: string[], options: ParseOptions): Document {
  const parser = new Parser(options);
  for (const chunk of chunks) parser.write(chunk);
  return parser.end();
}

/**
 * The tokens of the chunks. `isBare` asks for the standard's tokenizer with no tree builder behind
 * it, which the suite describes: no start tag changes the mode, and no content is foreign.
 */
export function tokenizeChunks(
  chunks: string[],
  { isBare, ...options }: TokenizerOptions & { isBare: boolean },
): Token[] {
  const tokens: Token[] = [];
  const keep = (token: Token) => void tokens.push(token);
  const handler = {
    onStartTag: keep,
    onEndTag: keep,
    onText: keep,
    onComment: keep,
    onDoctype: keep,
    onProcessingInstruction: keep,
  };
  const bareHandler = {
    ...handler,
    onStartTag: (token: Token) => keep(token) ?? ('data' as const),
    inForeignContent: () => false,
  };
  const tokenizer = new Tokenizer(isBare ? bareHandler : handler, options);
  for (const chunk of chunks) tokenizer.write(chunk);
  tokenizer.end();
  return tokens;
}
