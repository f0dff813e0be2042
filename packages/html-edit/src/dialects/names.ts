// The dialects by name, and by the name of a file.
import { angular } from './angular.js';
import { astro } from './astro.js';
import { blade } from './blade.js';
import type { Dialect } from './dialect.js';
import { ejs, erb } from './erb.js';
import { generic } from './generic.js';
import { go } from './go.js';
import { handlebars } from './handlebars.js';
import { jinja, liquid } from './jinja.js';
import { php } from './php.js';
import { razor } from './razor.js';
import { svelte } from './svelte.js';
import { unknown } from './unknown.js';
import { vue } from './vue.js';

/** The values of the `dialect` option. */
export const dialects = [
  'html',
  'angular',
  'astro',
  'blade',
  'django',
  'ejs',
  'erb',
  'go',
  'handlebars',
  'jinja',
  'liquid',
  'php',
  'razor',
  'svelte',
  'twig',
  'vue',
  'generic',
  'unknown',
] as const;

/** A template language. `html` is none, `generic` has the usual delimiters, and `unknown` is not followed. */
export type DialectName = (typeof dialects)[number];

export const DIALECTS: Record<DialectName, Dialect | null> = {
  html: null,
  angular,
  astro,
  blade,
  django: jinja,
  ejs,
  erb,
  go,
  handlebars,
  jinja,
  liquid,
  php,
  razor,
  svelte,
  twig: jinja,
  vue,
  generic,
  unknown,
};

/** Only the end of a name counts: `a.html.erb` is a template, and `a.php.html` is its output. */
const ENDINGS: [DialectName, RegExp][] = [
  ['angular', /\.(?:component|ng)\.html$/],
  ['astro', /\.astro$/],
  ['blade', /\.blade\.php$/],
  ['django', /\.djhtml$/],
  ['ejs', /\.(?:ejs|eta|jst)$/],
  ['erb', /\.(?:erb|rhtml|ecr|eex|leex)$/],
  ['go', /\.(?:gohtml|gotmpl)$/],
  ['handlebars', /\.(?:hbs|handlebars|hjs|mustache)$/],
  ['jinja', /\.(?:j2|jinja2?|njk|nunjucks|nunj|swig|tera|peb|pebble|volt)$/],
  ['liquid', /\.liquid$/],
  ['php', /\.(?:php[34578]?|phtml|ctp)$/],
  ['razor', /\.(?:cshtml|razor)$/],
  ['svelte', /\.svelte$/],
  ['twig', /\.twig$/],
  ['vue', /\.vue$/],
  // Several languages use these.
  ['generic', /\.(?:inc|tmpl)$/],
  [
    'unknown',
    /\.(?:aspx?|ascx|master|vbhtml|jsp[fx]?|gsp|ftlh?|tpl|latte|heex|ect|eco|dot|vto|edge|mako|webc|riot|[jt]sx|mdx|marko|templ|cfm|vm)$/,
  ],
];

export function dialectOfFile(filename: string): DialectName | undefined {
  const name = filename.toLowerCase();
  return ENDINGS.find(([, ending]) => ending.test(name))?.[0];
}
