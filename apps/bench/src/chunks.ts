import { type Document, type ParseOptions, Parser } from '@x/html-ast';

export function cut(text: string, length: number): string[] {
  return Array.from({ length: Math.ceil(text.length / length) }, (_, index) =>
    text.slice(index * length, (index + 1) * length),
  );
}

export function parseChunks(chunks: string[], options?: ParseOptions): Document {
  const parser = new Parser(options);
  for (const chunk of chunks) parser.write(chunk);
  return parser.end();
}
