// The language of a listing, which it names itself, or a wrapper does, or a header above it.
import { splitOnWhitespace, words } from '@x/html-core/ascii';
import { childNamed, type Element, htmlName, isHtml, parentElement } from '@x/html-core/nodes';
import { isGutter } from './gutter.js';
import {
  classOf,
  elementBeside,
  findNear,
  isAlone,
  leadingElement,
  namesIn,
  shortText,
} from './nearby.js';

/** The HTML Standard's way, and those of the common highlighters. The first that matches counts. */
const IN_CLASS = [
  /(?:^|\s)highlight-text-(html)-/,
  /(?:^|\s)(?:language|lang|highlight-source|highlight-text|mw-highlight-lang)-([^\s,]+)/,
  /_lst_language_(\S+)/,
  /(?:^|\s)(?:brush|lang):\s*([^\s;]+)/,
  /(?:^|\s)(?:sourceCode|syntaxhighlighter)\s+(?:nogutter\s+)?([a-z][a-z\d+#]*)(?:\s|$)/,
  /(?:^|\s)hljs\s+([a-z][a-z\d+#]*)$/,
  /(?:^|\s)highlight-([a-z][\w+#-]*) notranslate/,
  /(?:^|\s)(?:highlight|src)-([a-z][a-z\d+#]*)(?:\s|$)/,
];
const ATTRIBUTES = ['data-language', 'data-lang', 'data-code-language', 'language', 'syntax'];

/** Where nothing says that a word is a language, it has to be one of these. */
const KNOWN = /* @__PURE__ */ words(`asm astro awk bash bat c c# c++ clojure cmake cmd coffeescript
  console cpp cs csharp css csv cuda curl dart diff docker dockerfile elisp elixir elm erlang fish
  fortran fsharp glsl go golang gradle graphql groovy haskell hcl html http ini java javascript
  jinja js json json5 jsonc jsx julia kotlin latex less lisp lua make makefile markdown matlab md
  mdx mermaid nginx nim nix objc objective-c ocaml pascal perl php powershell prolog protobuf py
  pycon python python3 r racket rb rs ruby rust sass scala scheme scss sh shell solidity sql svelte
  swift tcl terraform toml ts tsx typescript vb verilog vim vue wasm xml yaml yml zig zsh`);

const NAME = /^(?!(?:none|default|undefined|null|auto|nohighlight|notranslate)$)[^\s`]{1,40}$/;

/** On other ancestors, a language is likely that of the prose. */
const WRAPPER_CLASS = /highlight|code|source|syntax|snippet|listing/i;
const WRAPPERS_TO_TRY = 4;
const MOST_ATTRIBUTES = 20;

const HEADERS = /* @__PURE__ */ words('div figcaption header span');
const COPY = /^(?:copy(?: code| to clipboard)?|copied!?)$/i;

/** The language of a code block, or an empty string. */
export function languageOf(block: Element): string {
  const code = codeIn(block);
  // Some put the wrappers and the header inside the `<pre>`.
  const isNested = code && code.parent !== block;
  const language =
    (code && namedBy(code, true)) ??
    namedBy(block, true) ??
    (isNested ? namedAround(code) || undefined : undefined) ??
    namedAround(block);
  return language !== undefined && NAME.test(language) ? language : '';
}

/** Whether an element beside a code block has nothing but its language, "Copy" or line numbers. */
export function isCodeHeader(element: Element): boolean {
  const isButton = isHtml(element, 'button');
  if (!isButton && !isHtml(element, HEADERS)) return false;
  const next = elementBeside(element, 1);
  const block = blockIn(next);
  if (isButton) {
    const precedesLabel = next !== null && !isHtml(next, 'button') && isCodeHeader(next);
    const isNearCode = precedesLabel || block || blockIn(elementBeside(element, -1));
    return !!isNearCode && COPY.test(shortText(element) ?? '');
  }
  const followsCode = isHtml(elementBeside(element, -1), 'pre');
  if (!(block || followsCode) || findNear(element, isImage)) return false;
  if (isGutter(element)) return true;
  const label = labelOf(element);
  if (block) return !!label && label === languageOf(block).toLowerCase();
  return classOf(element).includes('toolbar') && (label === '' || KNOWN.has(label ?? ''));
}

function blockIn(element: Element | null): Element | null {
  let inner = element;
  for (let level = 0; inner && level <= WRAPPERS_TO_TRY; level++, inner = leadingElement(inner)) {
    if (isHtml(inner, 'pre') || (level > 0 && isHtml(inner, 'code') && isAlone(inner)))
      return inner;
  }
  return null;
}

function codeIn(block: Element): Element | null | undefined {
  if (!isHtml(block, 'table')) return childNamed(block, 'code') ?? findNear(block, isCode);
  const row = childNamed(childNamed(block, 'tbody') ?? block, 'tr');
  const cell = row?.children.findLast((child): child is Element => isHtml(child, 'td'));
  return cell && (findNear(cell, isCode) ?? childNamed(cell, 'pre'));
}

function isImage(element: Element): boolean {
  return isHtml(element, 'img');
}

function isCode(element: Element): boolean {
  return isHtml(element, 'code');
}

function namedAround(block: Element): string | undefined {
  let inner = block;
  let header: string | undefined;
  for (let tried = 0; tried < WRAPPERS_TO_TRY; tried++) {
    const wrapper = parentElement(inner);
    const label = labelOf(elementBeside(inner, -1)) || undefined;
    if (label && KNOWN.has(label)) header ??= label;
    if (!wrapper) break;
    const isSure = isHtml(wrapper, 'pre') || WRAPPER_CLASS.test(classOf(wrapper));
    const language = namedBy(wrapper, isSure);
    if (language !== undefined && (isSure || KNOWN.has(language) || language === label))
      return language;
    // Further out, a header would be above something else.
    if (leadingElement(wrapper) !== inner) header ??= '';
    inner = wrapper;
  }
  return header;
}

function namedBy(element: Element, isForCode: boolean): string | undefined {
  const classes = classOf(element);
  for (const pattern of classes ? IN_CLASS : []) {
    const language = pattern.exec(classes)?.[1];
    if (language) return language;
  }
  const stated = ATTRIBUTES.map((name) => namesIn(element, name)).find(Boolean);
  if (stated || !isForCode) return stated;
  // Single letters are anyone's classes, and `cs` in `lang` is Czech.
  const inClass = splitOnWhitespace(classes).find((name) => name.length > 1 && KNOWN.has(name));
  const lang = namesIn(element, 'lang');
  return inClass ?? (lang !== 'cs' && KNOWN.has(lang) ? lang : inOtherAttribute(element));
}

function inOtherAttribute({ attributes }: Element): string | undefined {
  const found = attributes
    .slice(0, MOST_ATTRIBUTES)
    .find(({ name }) => /^data-.*-lang(?:uage)?$/.test(name));
  const language = found?.value.toLowerCase() ?? '';
  return language !== 'cs' && KNOWN.has(language) ? language : undefined;
}

/** What a header says beside its buttons, in lower case. */
function labelOf(header: Element | null): string | undefined {
  if (
    !header ||
    !HEADERS.has(htmlName(header)) ||
    /tab(?!le)/.test(classOf(header) + namesIn(header, 'role'))
  ) {
    return undefined;
  }
  const isButton = (inner: Element) => isHtml(inner, 'button');
  const label = shortText(header, isButton)
    ?.toLowerCase()
    .replace(/ ?copy(?: code)?$/, '');
  return findNear(header, (inner) => isHtml(inner, 'pre') || isCode(inner)) ? undefined : label;
}
