import { marked } from 'marked';

/** The `js` and `console` blocks of a Markdown text, each with the line that its code starts on. */
export function findExamples(markdown) {
  const examples = [];
  const fences = [...markdown.matchAll(/^[ \t>]*(?:`{3,}|~{3,}) *(?:js|console)\b/gm)];
  marked.walkTokens(marked.lexer(markdown), ({ type, lang = '', text }) => {
    const [language] = lang.split(' ');
    if (type !== 'code' || !['js', 'console'].includes(language)) return;
    const line = markdown.slice(0, fences[examples.length]?.index).split('\n').length + 1;
    examples.push({ language, code: text, line });
  });
  return examples;
}

/** What a `js` block says it prints: the text after each `// =>`, a line each. */
export function promisedOutput(code) {
  return [...code.matchAll(/\/\/ =>(?: (.*))?$/gm)].map(([, line = '']) => `${line}\n`).join('');
}

/** The commands of a `console` block and what each prints. A final `\` or `|` continues a command. */
export function readSession(code) {
  const [before, ...steps] = code.split(/^\$ /m);
  if (before !== '' || steps.length === 0) throw new Error('A console block must start with "$ ".');
  return steps.map((step) => {
    const [command] = step.match(/^(?:.*[\\|]\n)*.*/);
    return { command, output: step.slice(command.length + 1).replace(/\n+$/, '') };
  });
}
