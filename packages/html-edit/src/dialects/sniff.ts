// Tells a template by its code, since Django, Jinja, Go and Angular sources are all called `.html`.
import type { DialectName } from './names.js';

/** What a finished page may hold anything in. A start tag still counts: `<script src="{{ a }}">`. */
const INERT =
  /<!--|<(script|style|noscript|textarea|pre|code|kbd|samp|xmp)(?:[\t\n\f\r ][^<>]*)?>/gi;
/** Comments and an XML declaration may come first. */
const WHOLE_PAGE = /<!doctype\s|<html[\s>]/i;

/** `<a b="c" d={`, but not `<a onclick="d={`. */
const BRACE_AS_VALUE =
  /<[a-z][\w:.-]*(?:\s+[^\s"'<>={]+(?:="[^"<]*"|='[^'<]*')?)*\s+(?:[\w:|-]+=\{(?![{%#"'])|\{\.\.\.)/i;

/** The first that matches wins. Components are never whole pages, so their signs count only in parts. */
const SIGNS: [DialectName, sign: RegExp, onlyInParts?: true][] = [
  ['blade', /@(?:end(?:if|foreach|section)\b|(?:extends|include|yield|props|vite) ?\(['[])/],
  ['blade', /\{\{--|\s!!\}|\B@(?:if|foreach|class) ?\((?:!? ?\$|\[)|<x-[^<>]*(?:\{\{ ?|=")\$/],
  ['unknown', /<%@|<\/?(?:c:[a-z]+|#(?:if|list))[\s>]|\{(?<!\{\{)(?:if|foreach) [^{}]{0,99}\$/],
  ['generic', /\{%[-+~]?\s*[a-z]|<\?(?:php\s|=|\s*(?:\$|if\b|echo\b|foreach\b|include|require))/i],
  ['generic', /<%[-=#_\s][^%]{0,999}%>|\{\{[-~]?\s*(?:[#/>.]\s?[A-Za-z]|end\s*-?\}\})/],
  ['svelte', /\{#(?:if|each|await|key|snippet)\s|\{@(?:html|render)\s|<svelte:/, true],
  ['angular', /\s(?:\*[a-z]\w+|\[\(?[a-z][\w.-]*\)?\]|\([a-z][\w.]*\))="|<ng-[ct]/, true],
  [
    'angular',
    /@for ?\([^;\n]{1,200};\s*track\s|\}\s*@(?:else|empty)\b|@(?:case|defer) ?[({]/,
    true,
  ],
  ['razor', /@(?:model|using|inject|inherits) [A-Z]\w*[.<\s]|@page "|@(?:code |functions )?\{\s/],
  ['razor', /\B@(?:(?:Html|Url|Model|ViewBag)\.[A-Z]|ViewData\[|RenderBody\(|foreach ?\(var )/],
  ['angular', /@if ?\([^\n]{1,200}\) \{[^@]{0,999}\{\{/, true],
  ['razor', /@if ?\([^\n]{1,200}\)\s*\{|="[^"<>@]*\B@\(|="@[A-Za-z]\w*\.[A-Z]/, true],
  ['vue', /<script setup|^\s*<template>[\s\S]*(?:\s(?:v-|[:@])[a-z]|\{\{)/, true],
  ['unknown', /\{(?<!\{\{)\$[a-z_][^{}]{0,99}\}/i, true],
  ['svelte', BRACE_AS_VALUE, true],
  ['unknown', BRACE_AS_VALUE],
  // Not TeX, as in `x^{{n}}` and `\frac{{a}}{{b}}`.
  [
    'generic',
    /\{\{(?<!(?:[\^_}]|\\[a-z]{1,20})\{\{(?!\s))[-~{]?\s*[a-z_$.!('"][^{}]*\}\}|\{#\s[^#]{0,999}#\}/i,
  ],
  ['generic', /\sv-(?:if|for|bind)[=:]|<[a-z]+-[\w-]+(?:\s[^<>]*)?\/>/, true],
];
/** No whole page without one of these has a sign. */
const ANY_SIGN = /[{@]|<[?%#]|<c:/;
const ASTRO =
  /^\uFEFF?---\r?\n(?:(?!---).*\r?\n)*?\s*(?:import\s.*["'{]|(?:const|let|interface)\s.*[={])/;

export function isWholePage(html: string): boolean {
  return WHOLE_PAGE.test(html);
}

export function sniff(html: string): DialectName {
  if (ASTRO.test(html)) return 'astro';
  const isWhole = isWholePage(html);
  const live = liveParts(html).filter((part) => !isWhole || ANY_SIGN.test(part));
  const text = live.join('');
  const found = SIGNS.find(([, sign, onlyInParts]) => !(onlyInParts && isWhole) && sign.test(text));
  return found?.[0] ?? 'html';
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
