import { type Fragment, type Limits, type Node, parseFragment } from '@x/html-ast';
import { shapeKeeper } from '@x/html-core/engine';
import { checkHtml, checkNode, checkOptions, checkString } from '@x/html-core/guards';
import { boxed } from './output/box.js';
import { type Policy, policies, rulesOf } from './policy/policy.js';
import { standInForBody } from './walk/body.js';
import { contextNamed, DIV } from './walk/context.js';
import { Changes, type Removal } from './walk/removals.js';
import { type Job, Pass } from './walk/walk.js';

/** Options of `sanitize`. */
export interface SanitizeOptions {
  /** The element that the result will be put in, such as `'tr'` or `'svg g'`. The default is `'div'`. */
  context?: string;
  /** Receives each thing that is left out. The result is the same with and without it. */
  onRemove?: (removal: Removal) => void;
  /** Gives the URL to load each image from, such as that of your proxy, or null to block it. */
  imageUrl?: (url: string) => string | null;
  /** The parser's limits. Past one, a `LimitError` is thrown. */
  limits?: Limits;
}

/** Most markup needs none, and nearly all the rest one or two. The bound keeps the time linear. */
const MAX_REPARSES = 5;

const keepShapes = /* @__PURE__ */ shapeKeeper(() => {
  const rules = rulesOf(policies.content);
  const job = { rules, context: DIV, limits: undefined, imageUrl: undefined };
  // Some parts of a pass are only made for a style.
  const pass = passOver('<p style></p>', job, true);
  pass.run();
  return pass;
});

/**
 * Returns the HTML of what a policy keeps. Parsed in its context, with scripting on or off, that
 * has only what the policy allows, and sanitizing it again changes nothing. A node is not changed.
 */
export function sanitize(
  input: string | Node,
  policy: Policy = policies.content,
  options: SanitizeOptions = {},
): string {
  checkArguments(input, options);
  keepShapes();
  const { context, onRemove, imageUrl, limits } = options;
  const job = {
    rules: rulesOf(policy),
    context: context === undefined ? DIV : contextNamed(context),
    limits,
    imageUrl: undefined,
  };
  const node = typeof input === 'string' ? parse(input, job, true) : input;
  const changes = new Changes(onRemove, originOf(node).source);
  if (job.context.holdsNothing) {
    if (input !== '') changes.removeAll('text', node);
    return '';
  }

  let html = stableHtml(input, node, job, changes);
  if (imageUrl) {
    // In a pass of its own, since any other may be repeated and would put a proxy before a proxy.
    changes.within = node;
    html = passOver(html, { ...job, imageUrl }, true, changes).run();
  }
  return isBoxed(job) ? boxed(html) : html;
}

function isBoxed({ rules, context }: Job): boolean {
  return rules.settings.contain === true && context.holdsBlocks;
}

/** `node` is the input, or its tree. */
function stableHtml(input: string | Node, node: Node, job: Job, changes: Changes): string {
  const pass = new Pass(job, node, originOf(node).scripting, changes);
  const html = pass.run(isBoxed(job) ? standInForBody(input, job.limits) : null);
  // A tree from elsewhere can have names and text that no parser would give.
  if (typeof input === 'string' && pass.output.isCertain) return html;

  changes.within = node;
  const settled = settle(html, job, changes);
  if (settled !== null) return settled;

  // Fail closed: keep the words alone, or nothing if even they do not stay as they are.
  changes.removeAll('tags', node);
  const words = passOver(html, { ...job, rules: rulesOf(policies.text) }, true).run();
  return settle(words, job, changes) ?? '';
}

/**
 * Markup can give another tree when it is read back, such as a link that unwrapping has left inside
 * a link. This sanitizes it until it no longer does, or returns null.
 */
function settle(markup: string, job: Job, changes: Changes): string | null {
  let html = markup;
  for (let count = 0; count < MAX_REPARSES; count++) {
    changes.any = false;
    const pass = passOver(html, job, true, changes);
    const next = pass.run();
    if (pass.output.isCertain) return next;
    if (next === html && !changes.any) {
      return !pass.placement.hasNoscript || isCleanWithoutScripting(html, job) ? html : null;
    }
    html = next;
  }
  return null;
}

function isCleanWithoutScripting(html: string, job: Job): boolean {
  const pass = passOver(html, job, false);
  pass.run();
  return !pass.changes.any;
}

function passOver(html: string, job: Job, scripting: boolean, changes = new Changes()): Pass {
  return new Pass(job, parse(html, job, scripting), scripting, changes);
}

/** https://html.spec.whatwg.org/#set-and-filter-html */
function parse(html: string, { rules, context, limits }: Job, scripting: boolean): Fragment {
  // As in Chromium, a marker that the policy removes attracts no `<template for>`.
  const templateFor = rules.keepsInstruction('marker') || rules.keepsInstruction('start');
  return parseFragment(html, { context: context.name, scripting, templateFor, limits });
}

/** How and from what the tree of a node was parsed. */
function originOf(node: Node): { scripting: boolean; source: string } {
  let root = node;
  while (root.parent !== null) root = root.parent;
  return 'source' in root ? root : { scripting: false, source: '' };
}

function checkArguments(input: string | Node, options: SanitizeOptions): void {
  if (typeof input === 'object' && input !== null) checkNode(input);
  else checkHtml(input);
  checkOptions(options, ['context', 'onRemove', 'imageUrl', 'limits']);
  if (options.context !== undefined) checkString(options.context, 'context');
  checkFunction(options.onRemove, 'onRemove');
  checkFunction(options.imageUrl, 'imageUrl');
}

function checkFunction(value: unknown, name: string): void {
  if (value === undefined || typeof value === 'function') return;
  throw new TypeError(`Pass ${name} as a function.`);
}
