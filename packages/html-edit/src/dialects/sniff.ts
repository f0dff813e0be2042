// Tells a template by its code, since Django, Jinja, Go and Angular sources are all called `.html`.
import type { DialectName } from './names.js';

/** What a finished page may hold anything in. A start tag still counts: `<script src="{{ a }}">`. */
const INERT = /<!--|<(script|style|noscript|pre|code|kbd|samp|xmp)(?:[\t\n\f\r ][^<>]*)?>/gi;
const WHOLE_PAGE = /<!doctype\s|<html[\s>]/i;
/** Front matter that is JavaScript. */
const ASTRO =
  /^\uFEFF?---\r?\n(?:(?!---).*\r?\n)*?[\t ]*(?:import\s.*["'{]|(?:const|let|interface)\s.*[={])/;
/** In a page, only a script of the type `module` can import. */
const COMPONENT_SCRIPT =
  /^\s*<script(?:\s(?:lang|module|context|generics)[^<>]*)?>\s*(?:import\s|export\s)/;
/** No finished page has this, not even in a script. */
const PHP_ANYWHERE = /<\?(?:php\s+echo\s|=\s*\$)/;
/** A whole page has no sign without one of these. */
const ANY_SIGN = /\{[{%#if]|=\{|!!\}|<[?%#]|<c:|@(?<!\w@)[\w{]/;

/** Up to the start of an attribute, so that `<a onclick="b={` has no `b={`. */
const IN_TAG = /<[a-z][\w:.-]*(?:\s+[^\s"'<>={]+(?:="[^"<]*"|='[^'<]*')?)*\s+/;

interface Signs {
  dialect: DialectName;
  anywhere?: RegExp[];
  /** A component is never a whole page, and finished pages have much that looks like its code. */
  inParts?: RegExp[];
}

/** The first that matches wins, so a language comes before those whose delimiters it includes. */
const SIGNS: Signs[] = [
  {
    dialect: 'blade',
    anywhere: [
      /@(?:end(?:if|foreach|section)\b|(?:extends|include|yield|props|vite) ?\(['[])/,
      // With a brace after it, this is Angular's.
      /\B@(?:if|foreach|class) ?\((?:!? ?\$|\[)(?![^\n]{0,200}\)\s*\{\s)/,
      /<x-[^<>]*(?:\{\{ ?|=")\$/,
      /\{\{--|\s!!\}/,
      /* @__PURE__ */ inTag(/@\w+ ?\(!?\$/),
    ],
  },
  {
    dialect: 'unknown',
    anywhere: [/<%@|<\/?(?:c:[a-z]+|#(?:if|list))[\s>]/, /\{(?<!\{\{)(?:if|foreach) [^{}]{0,99}\$/],
  },
  {
    dialect: 'generic',
    anywhere: [
      /\{%[-+~]?\s*[a-z]/,
      /<\?(?:php\s|=|\s*(?:\$|if\b|echo\b|foreach\b)|\s[^<]{0,999}\?>)/i,
      /<%[^<]{0,999}%>/,
      /\{\{[-~]?\s*(?:[#/>.]\s?[A-Za-z]|end\s*-?\}\})/,
    ],
  },
  {
    dialect: 'svelte',
    inParts: [/\{#(?:if|each|await|key|snippet)\s|\{@(?:html|render)\s|<svelte:/],
  },
  {
    dialect: 'angular',
    inParts: [
      /\s(?:\*[a-z]\w+|\[\(?[a-z][\w.-]*\)?\]|\([a-z][\w.]*\))="|<ng-[ct]|<app-[^{]{0,999}\{\{/,
      /@for ?\([^;\n]{1,200};\s*track\s|\}\s*@(?:else|empty)\b|@(?:case|defer) ?[({]/,
      /@if ?\([^\n]{1,200}\) \{[^@]{0,999}\{\{/,
    ],
  },
  {
    dialect: 'razor',
    anywhere: [
      /^[\t ]*@(?:(?:model|using|inject|inherits) [A-Z]\w*[.<\s]|page "|(?:code |functions )?\{\s)/m,
      /@(?<![\w-]@)(?:(?:Html|Url|Model|ViewBag)\.[A-Z]|ViewData\[|RenderBody\(|foreach ?\(var )/,
    ],
    inParts: [
      /@if ?\([^\n]{1,200}\)\s*\{/,
      /\sasp-[a-z-]+="|="~\//,
      /="[^"<>@]*\B@\(|="@[A-Za-z]\w*\.[A-Z]/,
    ],
  },
  {
    dialect: 'vue',
    inParts: [/<script setup|^\s*<template>[\s\S]*(?:\s(?:v-|[:@])[a-z]|\{\{|<[A-Z][a-z])/],
  },
  { dialect: 'unknown', inParts: [/\{(?<!\{\{)\$[a-z_][^{}]{0,99}\}/i] },
  { dialect: 'svelte', inParts: [/* @__PURE__ */ inTag(/[\w:|-]+=\{(?![{%#"'])|\{\.\.\./)] },
  // A finished page may have `a={b}`, which reads the same either way.
  { dialect: 'unknown', anywhere: [/* @__PURE__ */ inTag(/[\w:|-]+=\{(?![{%#"'])[^{}\s>]*[\s>]/)] },
  {
    dialect: 'generic',
    anywhere: [
      // Not TeX, as in `x^{{n}}` and `\frac{{a}}{{b}}`.
      /\{\{(?<!(?:[\^_}]|\\[a-z]{1,20})\{\{(?!\s))[-~{]?(?:\s+\S|[a-z_$.!('"])(?:(?!\{\{|<\/)[\s\S]){0,999}?\}\}/i,
      /\{#\s[^#]{0,999}#\}/,
    ],
    inParts: [/\sv-(?:if|for|bind)[=:]/, /<[a-z]+-[\w-]+(?:\s[^<>]*)?\/>/],
  },
];

function inTag({ source }: RegExp): RegExp {
  return new RegExp(`${IN_TAG.source}(?:${source})`, 'i');
}

export function isWholePage(html: string): boolean {
  return WHOLE_PAGE.test(html);
}

export function sniff(html: string): DialectName {
  if (ASTRO.test(html)) return 'astro';
  if (COMPONENT_SCRIPT.test(html)) return /^<template\b/m.test(html) ? 'vue' : 'svelte';
  const isWhole = isWholePage(html);
  const live = liveParts(html).filter((part) => !isWhole || ANY_SIGN.test(part));
  const text = live.join('');
  const matches = (sign: RegExp) => sign.test(text);
  const found = SIGNS.find(
    ({ anywhere, inParts }) => anywhere?.some(matches) || (!isWhole && inParts?.some(matches)),
  );
  return found?.dialect ?? (PHP_ANYWHERE.test(html) ? 'generic' : 'html');
}

function liveParts(html: string): string[] {
  const parts: string[] = [];
  const closers = new Map<string, RegExp>();
  let from = 0;
  INERT.lastIndex = 0;
  for (let match = INERT.exec(html); match !== null; match = INERT.exec(html)) {
    parts.push(html.slice(from, INERT.lastIndex));
    const ending = match[1] ? `</${match[1].toLowerCase()}` : '-->';
    const closer = closers.get(ending) ?? new RegExp(ending, 'gi');
    closers.set(ending, closer);
    closer.lastIndex = INERT.lastIndex;
    from = INERT.lastIndex = closer.exec(html)?.index ?? html.length;
  }
  parts.push(html.slice(from));
  return parts;
}
