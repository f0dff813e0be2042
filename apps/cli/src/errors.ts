import type { LimitError } from '@x/html-tokenizer';

/** An option that a library's message points to. Its flag has the same name. */
const OPTION = /(set )?`?\boptions\.(\w+)`?/g;

/** Says what went wrong, in the terms of the command line. */
export function describeError(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (isLimitError(error)) return withLimitFlag(error.message, error.limit);
  if (error.name === 'EditError' || error.name === 'NotHtmlError') return inFlags(error.message);
  // Node words a system error as "ENOENT: no such file or directory, open 'name'".
  const cause = 'syscall' in error ? /^E\w+: ([^,]+),/.exec(error.message)?.[1] : undefined;
  return cause ?? error.message;
}

export function withLimitFlag(message: string, limit: string): string {
  const option = new RegExp(`(options\\.limits\\.)?${limit}`, 'g');
  return message.replace(option, `--${kebabCase(limit)}`);
}

export function inFlags(message: string): string {
  return message.replace(OPTION, (_, set, name) => `${set ? 'add ' : ''}--${kebabCase(name)}`);
}

/** By name, since `instanceof` would make every command load the tokenizer. */
function isLimitError(error: Error): error is LimitError {
  return error.name === 'LimitError';
}

export function kebabCase(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}
