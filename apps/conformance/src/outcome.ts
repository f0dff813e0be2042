/** An input on which our result is not the expected one. */
export interface Failure {
  /** Which case this is, and how it was run. */
  name: string;
  input: string;
  ours: string;
  expected: string;
}

/** What a check found. */
export interface Outcome {
  cases: number;
  failed: number;
  /** Details of the failed cases; where these are costly to work out, of the first few. */
  failures: Failure[];
  /** Anything else that a summary should say. */
  notes?: string[];
}

/** Checks every case. The check gives a case's first failure, or null. */
export function checkAll<Case>(cases: Case[], check: (item: Case) => Failure | null): Outcome {
  const failures = cases.flatMap((item) => check(item) ?? []);
  return { cases: cases.length, failed: failures.length, failures };
}

/** The result or, in its place, the exception, so that one crash does not hide the other cases. */
export function attempt(run: () => string): string {
  try {
    return run();
  } catch (error) {
    return `threw ${error instanceof Error ? error.stack : error}`;
  }
}

const CONTEXT_LENGTH = 400;

/** The failures as text for a terminal, cut down to the place where the results part. */
export function describeFailures(failures: Failure[], most = 10): string {
  const shown = failures.slice(0, most).map(({ name, input, ours, expected }) => {
    let at = 0;
    while (at < ours.length && ours[at] === expected[at]) at++;
    return [
      name,
      `  input: ${JSON.stringify(excerpt(input, 0))}`,
      `  ours:\n${indent(excerpt(ours, at))}`,
      `  expected:\n${indent(excerpt(expected, at))}`,
    ].join('\n');
  });
  if (failures.length > most) shown.push(`... and ${failures.length - most} more`);
  return shown.join('\n\n').replace(/(?!\n)[\p{Cc}\p{Cs}]/gu, escapeUnit);
}

function excerpt(text: string, around: number): string {
  const start = Math.max(0, around - CONTEXT_LENGTH);
  const end = around + CONTEXT_LENGTH;
  return `${start > 0 ? '...' : ''}${text.slice(start, end)}${end < text.length ? '...' : ''}`;
}

function indent(text: string): string {
  return `    ${text.replaceAll('\n', '\n    ')}`;
}

function escapeUnit(unit: string): string {
  return `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
}
