// What the name of a file says about its content, in any letter case.
import { extname } from 'node:path';
import { words } from '@x/html-core/ascii';

export const XHTML = 'application/xhtml+xml';

/** Only the last extension counts: `a.html.erb` is a template, and `a.php.html` is its output. */
const TEMPLATES = words(`
  php php3 php4 php5 php7 php8 phtml ctp inc latte volt twig tpl
  erb rhtml liquid ecr eex heex leex
  ejs ect eco eta jst dot hbs handlebars hjs mustache njk nunjucks nunj swig vto edge
  j2 jinja jinja2 djhtml mako tera tmpl gohtml gotmpl
  asp aspx ascx master cshtml vbhtml razor
  jsp jspf jspx gsp ftl ftlh peb pebble
  vue svelte astro webc riot
`);

/** Whether a folder gives this file without `--include`. */
export function isPageName(name: string): boolean {
  return /\.(html?|xhtml|xht)$/i.test(name);
}

export function isTemplateName(name: string): boolean {
  return TEMPLATES.has(extname(name).slice(1).toLowerCase());
}

/** Null unless the name says something that the content would not. */
export function contentTypeOf(name: string): string | null {
  return /\.(xhtml|xht)(\.gz)?$/i.test(name) ? XHTML : null;
}

/** Only for planning the work. Whether a file is an archive is decided by its content. */
export function isArchiveName(name: string): boolean {
  return /\.warc(\.\w+)?$/i.test(name);
}
