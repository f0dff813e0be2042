/** The text is shown once per set, so all of a long one would make typing slow. */
export const MAX_SHOWN_LENGTH = 1000;

const UNFINISHED_ESCAPE = /%[0-9a-f]?$/i;
const CONTINUATION_BYTES = /^(?:%[89ab][0-9a-f]){0,3}/i;

/** The part of a text that results are shown for. It ends with a whole character, escaped or not. */
export function shownPart(text: string): string {
  const start = [...text.slice(0, 2 * MAX_SHOWN_LENGTH)].slice(0, MAX_SHOWN_LENGTH).join('');
  if (start === text) return text;
  const whole = start.replace(UNFINISHED_ESCAPE, '');
  return whole + CONTINUATION_BYTES.exec(text.slice(whole.length))?.[0];
}
