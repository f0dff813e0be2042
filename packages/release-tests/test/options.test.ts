// What holds for the public calls of every library alike.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { libraries } from './support.js';

const open = (name) =>
  import(join(libraries.find((each) => each.name === `@x/${name}`).folder, 'dist/index.js'));

const [ast, query, edit] = await Promise.all(['html-ast', 'html-query', 'html-edit'].map(open));
const document = ast.parse('<table><td>a');
const table = query.select(document, 'table');
const bytes = new Uint8Array();

/** The arguments that come before the options. */
const CALLS = {
  percent: {
    encode: ['a', undefined],
    encodeInto: [bytes, bytes, undefined],
    decode: ['a'],
    decodeBytes: ['a'],
    parseForm: ['a'],
    stringifyForm: [[]],
    getParam: ['?a', 'a'],
    setParam: ['?a', 'a', 'b'],
    appendParam: ['?a', 'a', 'b'],
    deleteParam: ['', 'a'],
    normalizeUrl: ['https://a.test/'],
  },
  'html-tokenizer': { tokenize: [''], Tokenizer: [{}], TokenizerStream: [] },
  'html-ast': {
    parse: [''],
    parseFragment: [''],
    Parser: [],
    serialize: [document],
    walk: [document],
    visit: [document, {}],
  },
  'html-encoding': { decodeHtml: [bytes], HtmlDecoderStream: [] },
  'html-load': { load: [''], readSource: [''] },
  'html-extract': { extract: [''] },
  'html-query': { readableText: [table], readTable: [table], readTables: [document] },
  'html-edit': { edit: [''] },
  'html-links': {
    findLinks: [document],
    resolveLinks: [document],
    relink: [edit.edit(''), () => {}],
  },
  'html-content': { mainContent: [document], readMetadata: [document] },
  'html-markdown': { toMarkdown: [document] },
  'html-sanitizer': { sanitize: ['', undefined], createPolicy: [{}] },
  'html-rewriter': { HTMLRewriter: [] },
  'html-interop': { toHast: [document] },
  'link-checker': { LinkChecker: ['.'] },
  warc: { readWarc: [[]] },
};

test.each(
  Object.entries(CALLS).flatMap(([library, calls]) =>
    Object.entries(calls).map(([name, args]) => [name, library, args]),
  ),
)('%s of %s throws for an option that does not exist', async (name, library, args) => {
  const callee = (await open(library))[name];
  const all = [...args, { base: 'https://a.test/' }];
  const call = () => (/^[A-Z]/.test(name) ? new callee(...all) : callee(...all));
  expect(call).toThrow(TypeError);
  expect(call).toThrow('There is no option "base"');
});

test('one object can hold the limits of several libraries, but none that does not exist', () => {
  expect(ast.parse('a', { limits: { maxDepth: 9, maxCells: 9 } }).source).toBe('a');
  expect(() => ast.parse('a', { limits: { depth: 9 } })).toThrow('There is no limit "depth"');
});
