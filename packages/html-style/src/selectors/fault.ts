const LONGEST_QUOTED = 200;

/** The message of an error about a selector. */
export function describeFault(problem: string, selector: string, offset: number): string {
  const shown =
    selector.length > LONGEST_QUOTED ? `${selector.slice(0, LONGEST_QUOTED)}…` : selector;
  return `Bad selector ${JSON.stringify(shown)} at character ${offset + 1}: ${problem}.`;
}
