import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { enclose } from '../../../scripts/enclose.mjs';
import { root } from './support.js';

test('an enclosed module does the same, with its code on the same lines', async () => {
  const code = `import {
  basename as name
} from "node:path";
var text = \`
import { no } from "statement";\`;
function first() { return name("a/b") + text.length; }
export {
  first as one,
  name
};`;
  const enclosed = enclose(code);
  const { one, name } = await import(`data:text/javascript,${encodeURIComponent(enclosed)}`);
  expect([one(), name('c/d')]).toEqual(['b32', 'd']);
  expect(enclosed.split('\n').slice(3, 6)).toEqual(code.split('\n').slice(3, 6));
});

test.each(['import a from "a";', 'import * as a from "a";', 'export { a } from "a";'])(
  'a statement that it cannot carry over fails the build: %s',
  (code) => expect(() => enclose(code)).toThrow(code),
);

test.each(['html-tokenizer', 'html-ast'])('the hot part of %s is one function', (name) => {
  const code = readFileSync(join(root, 'packages', name, 'dist/enclosed.js'), 'utf8');
  const { statements } = ts.createSourceFile('enclosed.js', code, ts.ScriptTarget.Latest);
  const own = statements.filter((statement) => !ts.isImportDeclaration(statement));
  expect(own.map(({ kind }) => kind)).toEqual([
    ts.SyntaxKind.VariableStatement,
    ts.SyntaxKind.ExportDeclaration,
  ]);
});
