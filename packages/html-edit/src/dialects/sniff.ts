// Tells a template by its code, since Django, Jinja, Go and Angular sources are all called `.html`.
import { liveText, suspectParts } from './live-text.js';
import type { DialectName } from './names.js';

const WHOLE_PAGE = /<!doctype\s|<html[\s>]/i;
/** Front matter that is JavaScript. */
const ASTRO =
  /^\uFEFF?---\r?\n(?:(?!---).*\r?\n)*?[\t ]*(?:import\s.*["'{]|(?:export|const|let|interface|type)\s.*[={])/;
/** In a page, only a script of the type `module` can import. */
const COMPONENT_SCRIPT =
  /^\s*<script(?:\s(?:lang|module|context|generics)[^<>]*)?>\s*(?:import\s|export\s|(?:[^<]|<(?!\/script)){0,9999}?(?:= \$(?:props|state|derived)\b|\bexport let\s))/;
/** No finished page has this, not even in a script. */
const PHP_ANYWHERE = /<\?(?:php\s+echo\s|=\s*\$)/;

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
      /@(?:end(?:if|foreach|section|auth|guest|can|push|php|forelse|unless|isset)\b|(?:extends|include|yield|props|vite|lang|section|stack|method) ?\(['[])/,
      // With a brace after it, this is Angular's.
      /\B@(?:if|foreach|class) ?\((?:!? ?\$|\[)(?![^\n]{0,200}\)\s*\{\s)/,
      /<x-[^<>]*(?:\{\{ ?|=")\$/,
      /\{\{--|\s!!\}/,
      /* @__PURE__ */ inTag(
        /@(?:\w+ ?\(!?\$|(?:checked|selected|disabled|readonly|required|class|style|error|can) ?\()/,
      ),
    ],
    inParts: [/\s@csrf\s/],
  },
  {
    dialect: 'unknown',
    anywhere: [/<%@|<\/?(?:c:[a-z]+|#(?:if|list))[\s>]/, /\{(?<!\{\{)(?:if|foreach) [^{}]{0,99}\$/],
  },
  { dialect: 'handlebars', inParts: [/<[A-Z][\w:]*\s+@\w+=(?:\{\{|"[^"]*"[^<>]*=\{\{)/] },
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
    anywhere: [/\{\/(?:each|await|snippet)\}|\{#if\s/],
    inParts: [/\{#(?:each|await|key|snippet)\s|\{@(?:html|render)\s|<svelte:/],
  },
  { dialect: 'unknown', inParts: [/\sclassName=["{]/] },
  {
    dialect: 'astro',
    anywhere: [/\s(?:class:list|set:(?:html|text)|define:vars)=\{|\{Astro\.[a-z]/],
    inParts: [
      /\{(?<!\{\{)\s*[\w!(][^{}<]{0,200}(?:=>|&&|\s\?)[\s(]*<[A-Za-z>]/,
      /\sclient:(?:load|idle|visible|only)\b/,
    ],
  },
  {
    dialect: 'vue',
    inParts: [
      /<script(?: lang="\w+")? setup|^\s*<template>[\s\S]*(?:\s(?:v-|[:@])[a-z]|\{\{|<[A-Z][a-z])/,
      /^\s*<template>[\s\S]*<\/template>\s*<(?:script|style)\b/,
      /^(?:\s|<!---->|<(?:script|style)[^<>]*><\/(?:script|style)>)+<template>[\s\S]*(?:\sv-[a-z]|\{\{)/,
    ],
  },
  {
    dialect: 'angular',
    inParts: [
      /\s(?:\*[a-z]\w+|\[\(?[a-z][\w.-]*\)?\]|\([a-z][\w.]*\))="|<ng-[ct]|<app-[^{]{0,999}\{\{/,
      /@for ?\([^;\n]{1,200};\s*track\s|\}\s*@(?:else|empty)\b|@(?:case|defer) ?[({]/,
      /@if ?\([^\n]{1,200}\) \{[^@]{0,999}\{\{/,
      // A browser writes these in lower case.
      /\s(?:routerLink|formControlName|ngSrc)="|@let \w+ =/,
    ],
  },
  {
    dialect: 'razor',
    anywhere: [
      /^[\t ]*@(?:(?:model|using|inject|inherits) [A-Z]\w*[.<\s]|page "|(?:code |functions )?\{\s)/m,
      /@(?<![\w-]@)(?:(?:Html|Url|Model|ViewBag)\.[A-Z]|ViewData\[|RenderBody\(|foreach ?\(var )/,
      /@if ?\([^\n]{1,200}\)\s*\{|\sclass="[^"<>@]*\B@\(|@await [A-Z]\w*[.(]|@RenderSection\(/,
    ],
    inParts: [
      /\sasp-[a-z-]+="|="~\//,
      /="[^"<>@]*\B@\(|\B@[A-Za-z]\w*(?:\.[A-Z][a-z]|\[")|\s(?:class|href|src|id)="@[A-Za-z]\w*["( ]/,
      /\B@(?:section \w+\s*\{|(?:for|switch|using) ?\([^\n]{1,200}\)\s*\{|\*\s)/,
      /\s@(?:bind(?:-\w+)?|on[a-z]+)="/,
    ],
  },
  { dialect: 'unknown', inParts: [/\{(?<!\{\{)\$[a-z_][^{}]{0,99}\}/i] },
  {
    dialect: 'svelte',
    inParts: [/* @__PURE__ */ inTag(/[\w:|-]+=\{(?![{%#"'])|\{\.\.\.|\{\w+\}/)],
  },
  // A finished page may have `a={b}`, which reads the same either way until a token joins it.
  {
    dialect: 'unknown',
    anywhere: [/* @__PURE__ */ inTag(/[\w:|-]+=\{(?![{%#"'])[^{}\s>]*[\s>]|class=\{\w/)],
  },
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

/** `{name}`, `{a.b(c)}` or `{a ? b : c}`, but not TeX, nor the block of an event handler. */
const LONE_BRACES =
  /\{(?<![$#^_{})\]]\{|\) \{|\\[a-z]{1,20}\{)[!$]?[A-Za-z_][\w$.?[\]]*(?:\}|\([^{}<;]{0,99}\)\}|\s[?|&<>=!+*-][^{};]{1,200}\})/;
/** In a text, a finished page may well have `{a}`, so that alone is no sign. */
const TELLING_BRACES = /="[^"<>{]*\{[A-Za-z_$]|\{[\w$]+(?:[.(]|\s[?|&])/;
/** What else a component has, and a piece of a page seldom does. */
const OF_COMPONENT = /^\s*<script(?: lang="\w+")?>|<[A-Z][a-z]\w*[\s/>]|\s(?:on|bind|use):[a-z]/;

function inTag({ source }: RegExp): RegExp {
  return new RegExp(`${IN_TAG.source}(?:${source})`, 'i');
}

export function isWholePage(html: string): boolean {
  return WHOLE_PAGE.test(html);
}

export interface Guess {
  dialect: DialectName;
  /** The only sign is one that a piece of a finished page could have too. */
  isFaint?: boolean;
}

export function sniff(html: string): Guess {
  if (ASTRO.test(html)) return { dialect: 'astro' };
  if (COMPONENT_SCRIPT.test(html))
    return { dialect: /^<template\b/m.test(html) ? 'vue' : 'svelte' };
  const isWhole = isWholePage(html);
  const text = isWhole ? suspectParts(html) : liveText(html);
  const matches = (sign: RegExp) => sign.test(text);
  const found = SIGNS.find(
    ({ anywhere, inParts }) => anywhere?.some(matches) || (!isWhole && inParts?.some(matches)),
  );
  if (found === undefined && html.includes('<?') && PHP_ANYWHERE.test(html))
    return { dialect: 'generic' };
  const hasBraces =
    !isWhole && matches(LONE_BRACES) && [TELLING_BRACES, OF_COMPONENT].some(matches);
  const dialect = found?.dialect ?? (hasBraces ? 'svelte' : 'html');
  if (dialect !== 'svelte') return { dialect };
  // Astro has the same braces, and only it has front matter.
  return {
    dialect: /^\uFEFF?---\s/.test(html) ? 'astro' : dialect,
    isFaint: found === undefined && !matches(OF_COMPONENT),
  };
}
