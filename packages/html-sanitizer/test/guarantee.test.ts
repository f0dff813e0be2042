import { parse, parseFragment, serialize, walk } from '@x/html-ast';
import { describe, expect, test } from 'vitest';
import { createPolicy, sanitize } from '../src/index.js';
import { allConfigs } from './configs.js';
import { judgeFor } from './judge.js';
import { makeLooks, makeSoups, TIMEOUT } from './soups.js';

const soups = [...makeLooks(), ...makeSoups()];

describe.each(Object.entries(allConfigs))(
  'on soups, the policy "%s"',
  { timeout: TIMEOUT },
  (_, config) => {
    const policy = createPolicy(config);
    const judge = judgeFor(config);

    function faultsOf(input, context) {
      const html = sanitize(input, policy, { context });
      const faults = [true, false]
        .map((scripting) => parseFragment(html, { context, scripting }))
        .flatMap((tree) => Array.from(walk(tree, { templates: true }), judge));
      if (sanitize(html, policy, { context }) !== html) faults.push('changed by a second pass');
      return faults.filter(Boolean).map((fault) => ({ fault, html, context }));
    }

    test('gives a string that has nothing forbidden, and that a second pass leaves alone', () => {
      expect(soups.flatMap(({ input, context }) => faultsOf(input, context)).slice(0, 3)).toEqual(
        [],
      );
    });

    test('does the same for a document, and leaves that as it was', () => {
      for (const { input } of soups.slice(0, soups.length / 4)) {
        const document = parse(input);
        const before = serialize(document);
        expect(faultsOf(document, 'div')).toEqual([]);
        expect(serialize(document)).toBe(before);
      }
    });
  },
);
