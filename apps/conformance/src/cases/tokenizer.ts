import type { TextMode } from '@x/html-tokenizer';
import { listShared, readShared } from '@x/test-support/shared';
import superseded from '../../data/tokenizer-superseded.json' with { type: 'json' };

/** A token as html5lib writes it, such as `["StartTag", "a", { "href": "x" }]`. */
export type SuiteToken = [type: string, ...fields: unknown[]];

export interface SuiteError {
  code: string;
  line: number;
  col: number;
}

/** A case of the html5lib tokenizer suite, which must hold in each of its initial modes. */
export interface TokenizerCase {
  name: string;
  input: string;
  output: SuiteToken[];
  errors: SuiteError[];
  runs: { initialMode: TextMode | 'cdata'; lastStartTag?: string }[];
}

const MODES = {
  'Data state': 'data',
  'RCDATA state': 'rcdata',
  'RAWTEXT state': 'rawtext',
  'Script data state': 'script',
  'PLAINTEXT state': 'plaintext',
  'CDATA section state': 'cdata',
} as const;

interface WrittenCase {
  description: string;
  input: string;
  output: SuiteToken[];
  errors?: SuiteError[];
  initialStates?: (keyof typeof MODES)[];
  lastStartTag?: string;
  doubleEscaped?: boolean;
}

/** Every case, with the results that processing instructions have outdated replaced. */
export function loadTokenizerCases(): TokenizerCase[] {
  return listShared('conformance/tokenizer', '.test').flatMap((file) => {
    // xmlViolation.test has no `tests`: its cases are about coercing to XML, not about tokenizing.
    const { tests = [] }: { tests?: WrittenCase[] } = JSON.parse(
      readShared('conformance/tokenizer', file),
    );
    return tests.map((written, index) => {
      const original = written.doubleEscaped ? unescapeTwice(written) : written;
      const { description, input, initialStates = ['Data state'], lastStartTag } = original;
      const newer = superseded.find((entry) => entry.file === file && entry.index === index);
      const output = (newer ?? original).output as SuiteToken[];
      const { errors = [] } = newer ?? original;
      const runs = initialStates.map((state) => ({ initialMode: MODES[state], lastStartTag }));
      return { name: `${file} ${index} (${description})`, input, output, errors, runs };
    });
  });
}

function unescapeTwice(written: WrittenCase): WrittenCase {
  return JSON.parse(JSON.stringify(written).replace(/\\\\(?=u[\da-f]{4})/gi, '\\'));
}
