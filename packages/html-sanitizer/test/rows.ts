import { expect, test } from 'vitest';
import { sanitize } from '../src/index.js';

/** A test for each row of name, input and result. Without a result, the input is to stay as it is. */
export function rows(policy, table) {
  test.each(table)('%s', (_, input, output = input) => {
    expect(sanitize(input, policy)).toBe(output);
    expect(sanitize(output, policy)).toBe(output);
  });
}
