import which from 'which';

/** The path of the program that the setting names or, without it, of the first name on PATH. */
export function findProgram(setting: string, names: string[]): string | null {
  const chosen = process.env[setting];
  for (const name of chosen ? [chosen] : names) {
    const path = which.sync(name, { nothrow: true });
    if (path) return path;
  }
  return null;
}
