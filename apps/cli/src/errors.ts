import type { LimitError } from '@x/html-tokenizer';

/** The options that a refused edit may point to. Their flags have the same names. */
const EDIT_OPTION = /`?\boptions\.(template|xhtml|fragment|context)\b`?/g;

/** Says what went wrong, in the terms of the command line. */
export function describeError(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (isLimitError(error)) {
    const option = new RegExp(`(options\\.limits\\.)?${error.limit}`, 'g');
    return error.message.replace(option, `--${kebabCase(error.limit)}`);
  }
  if (error.name === 'EditError') return error.message.replace(EDIT_OPTION, '--$1');
  // Node words a system error as "ENOENT: no such file or directory, open 'name'".
  const cause = 'syscall' in error ? /^E\w+: ([^,]+),/.exec(error.message)?.[1] : undefined;
  return cause ?? error.message;
}

/** By name, since `instanceof` would make every command load the tokenizer. */
function isLimitError(error: Error): error is LimitError {
  return error.name === 'LimitError';
}

export function kebabCase(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}
