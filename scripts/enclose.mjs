// Puts the code of a bundle inside one function, which makes the parser about a tenth faster.
// V8 assumes that a module's top-level names and imports may be reassigned, and checks each at
// every use. In a function it can see that they never are.
import { createRequire } from 'node:module';

/** @type {import('typescript')} */
const ts = createRequire(import.meta.url)('typescript');

/**
 * The imports become the function's parameters, and the exports its result. Every line of code
 * stays where it is, so the source map still holds.
 * @param {string} code An ES module that has only named imports, and lists its exports.
 * @returns {string}
 */
export function enclose(code) {
  const { statements } = ts.createSourceFile('bundle.js', code, ts.ScriptTarget.Latest, true);
  const imports = statements.filter(ts.isImportDeclaration);
  const exports = statements.filter(ts.isExportDeclaration);

  let body = '';
  let copied = 0;
  for (const statement of [...imports, ...exports].sort((a, b) => a.pos - b.pos)) {
    const newlines = '\n'.repeat(statement.getText().split('\n').length - 1);
    body += code.slice(copied, statement.getStart()) + newlines;
    copied = statement.end;
  }
  body += code.slice(copied);

  const header = imports.map((statement) => statement.getText().replaceAll('\n', ' ')).join(' ');
  const parameters = imports.flatMap(importedNames);
  const results = exports.flatMap(exportedNames);
  // Renamed on the way out, since a name that is both imported and exported is taken already.
  const outer = results.map(({ exported }) => `${exported}$`);
  return `${header} const [${outer}] = ((${parameters}) => { ${body}
return [${results.map(({ local }) => local)}];
})(${parameters});
export { ${results.map(({ exported }) => `${exported}$ as ${exported}`).join(', ')} };
`;
}

/** @param {import('typescript').ImportDeclaration} statement */
function importedNames(statement) {
  const { name, namedBindings } = statement.importClause ?? {};
  if (name || !namedBindings || !ts.isNamedImports(namedBindings)) throw unsupported(statement);
  return namedBindings.elements.map((element) => element.name.text);
}

/** @param {import('typescript').ExportDeclaration} statement */
function exportedNames(statement) {
  const { moduleSpecifier, exportClause } = statement;
  if (moduleSpecifier || !exportClause || !ts.isNamedExports(exportClause)) {
    throw unsupported(statement);
  }
  return exportClause.elements.map(({ propertyName, name }) => ({
    local: (propertyName ?? name).text,
    exported: name.text,
  }));
}

/** @param {import('typescript').Statement} statement */
function unsupported(statement) {
  return new Error(`A bundle with this statement cannot be enclosed: ${statement.getText()}`);
}
