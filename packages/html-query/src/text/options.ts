/** Options of `readableText`, which `readTable` takes too. */
export interface TextOptions {
  /** Also read what is hidden, and the bodies of closed `<details>`. The default is false. */
  includeHidden?: boolean;
  /** Give the `alt` text of an image in its place. The default is false. */
  alt?: boolean;
}

export function checkFlag(name: string, value: unknown): void {
  if (typeof value !== 'boolean') throw new TypeError(`options.${name} must be true or false.`);
}
