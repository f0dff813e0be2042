// The one place where CSS is cut into tokens. https://drafts.csswg.org/css-syntax/#tokenization
import { type CSSToken, mirrorVariantType, TokenType, tokenizer } from '@csstools/css-tokenizer';

/** The tokens of a text, without its comments. */
export function* tokensOf(css: string): Generator<CSSToken> {
  const reader = tokenizer({ css });
  while (!reader.endOfFile()) {
    const token = reader.nextToken();
    if (token[0] !== TokenType.Comment) yield token;
  }
}

/** The token that a text starts with, which may be a comment or its end. */
export function firstToken(css: string): CSSToken {
  return tokenizer({ css }).nextToken();
}

/** Follows which brackets are open. One that closes none of them is an ordinary token. */
export class Brackets {
  private readonly awaited: (TokenType | null)[] = [];

  get depth(): number {
    return this.awaited.length;
  }

  follow([type]: CSSToken): void {
    switch (type) {
      case this.awaited.at(-1):
        this.awaited.pop();
        break;
      case TokenType.Function:
        this.awaited.push(TokenType.CloseParen);
        break;
      case TokenType.OpenParen:
      case TokenType.OpenSquare:
      case TokenType.OpenCurly:
        this.awaited.push(mirrorVariantType(type));
    }
  }
}
