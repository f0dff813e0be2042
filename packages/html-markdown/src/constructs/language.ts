import type { Element } from '@x/html-ast';
import { attribute, childNamed, isHtml, parentElement } from '@x/html-core/nodes';

/** The HTML Standard's way, and those of the common highlighters. The first that matches counts. */
const IN_CLASS = [
  /(?:^|\s)(?:language|lang|highlight-source|highlight-text)-(\S+)/,
  /(?:^|\s)brush:\s*([^\s;]+)/,
  /(?:^|\s)(?:sourceCode|hljs|syntaxhighlighter)\s+(?:nogutter\s+)?([a-z][a-z\d+#]*)(?:\s|$)/,
  /(?:^|\s)highlight-([a-z][a-z\d+#]*)(?:\s|$)/,
];

/** On other ancestors, a language is likely that of the prose. */
const WRAPPER_CLASS = /highlight|code|source/i;
const WRAPPERS_TO_TRY = 3;

const NO_LANGUAGE = /^(?:none|default|undefined|nohighlight|notranslate)$|[\s`]/;

/** The language that a code block or a wrapper around it names, or an empty string. */
export function languageOf(block: Element): string {
  const code = childNamed(block, 'code') ?? codeInLastCell(block);
  let language = (code && namedBy(code)) ?? namedBy(block);
  let wrapper = parentElement(block);
  for (let tried = 0; wrapper && !language && tried < WRAPPERS_TO_TRY; tried++) {
    const wraps = isHtml(wrapper, 'pre') || WRAPPER_CLASS.test(attribute(wrapper, 'class') ?? '');
    if (wraps) language = namedBy(wrapper);
    wrapper = parentElement(wrapper);
  }
  return language === undefined || NO_LANGUAGE.test(language) ? '' : language;
}

function codeInLastCell(table: Element): Element | undefined {
  const row = childNamed(childNamed(table, 'tbody') ?? table, 'tr');
  const cell = row?.children.findLast((child): child is Element => isHtml(child, 'td'));
  const pre = cell && childNamed(cell, 'pre');
  return pre && (childNamed(pre, 'code') ?? pre);
}

function namedBy(element: Element): string | undefined {
  const classes = attribute(element, 'class') ?? '';
  const inClass = IN_CLASS.map((pattern) => pattern.exec(classes)?.[1]).find(Boolean);
  return (
    inClass ?? (attribute(element, 'data-language') || attribute(element, 'data-lang') || undefined)
  );
}
