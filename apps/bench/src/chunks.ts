/** The text in chunks. As a stream's are, they are strings of their own and not views into one. */
export function cut(text: string, length: number): string[] {
  const views = Array.from({ length: Math.ceil(text.length / length) }, (_, index) =>
    text.slice(index * length, (index + 1) * length),
  );
  return structuredClone(views);
}

/** Writes the chunks to a new `Parser`, and gives its document. */
export function feed<T>(parser: { write(chunk: string): void; end(): T }, chunks: string[]): T {
  for (const chunk of chunks) parser.write(chunk);
  return parser.end();
}
