import { needsFolder } from '@x/test-support/needs';
import { beforeEach, expect, test } from 'vitest';
import { loadTokenizerCases } from '../src/cases/tokenizer.js';
import { checkTokenizer, checkTokenizerInChunks } from '../src/checks/tokenizer.js';
import { checkTrees, checkTreesInChunks } from '../src/checks/tree.js';
import { checkTreeErrors } from '../src/checks/tree-errors.js';
import { expectPassed } from './expect-passed.js';

beforeEach(needsFolder('conformance'));

test("the tokenizer suite's tokens and errors come out, from every initial state", () => {
  expect(loadTokenizerCases().flatMap(({ runs }) => runs)).toHaveLength(7032);
  expectPassed(checkTokenizer(), 6806);
});

test('chunk boundaries change no token, offset or error in the tokenizer suite', () => {
  expectPassed(checkTokenizerInChunks(1), 6806);
});

test("the tree construction suite's trees come out", () => {
  expectPassed(checkTrees('tree-construction'), 1947);
});

test("the unconfirmed cases' trees come out", () => {
  expectPassed(checkTrees('tree-construction-unconfirmed'), 20);
});

test("errors are reported as the suites' lists say, where those are filled in", () => {
  expectPassed(checkTreeErrors(), 1827);
});

test('chunk boundaries change no node, offset or error in the tree construction suites', () => {
  expectPassed(checkTreesInChunks(1), 1967);
});
