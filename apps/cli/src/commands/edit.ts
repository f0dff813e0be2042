import type { Element } from '@x/html-ast';
import { splitOnWhitespace, words } from '@x/html-core/ascii';
import { selectAll } from '@x/html-query';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { addExamples, readPair, repeated } from '../options.js';
import { runOnPages } from '../pages/run.js';
import { checkSelector, outermost } from '../pages/selectors.js';
import type { PageTask } from '../pages/task.js';
import { addRewriteOptions, type Draft, type RewriteOptions, rewriting } from '../rewrite/task.js';

/** The method of the page that makes it, and its arguments. */
type AttributeEdit = [
  method: 'setAttribute' | 'removeAttribute' | 'addToken' | 'removeToken' | 'replaceToken',
  name: string,
  value: string,
  token?: string,
];

/** The options that take text or markup, each with its method, in the order that they apply. */
const CONTENT_EDITS = [
  ['text', 'setText'],
  ['prependHtml', 'prependHtml'],
  ['appendHtml', 'appendHtml'],
  ['beforeHtml', 'insertHtmlBefore'],
  ['afterHtml', 'insertHtmlAfter'],
  ['wrapHtml', 'wrapWithHtml'],
  ['replaceHtml', 'replaceWithHtml'],
] as const;

/** The options that would be lost with the tags of an element, and with all of it. */
const OF_TAGS = ['set', 'unset', 'addToken', 'removeToken', 'replaceToken'];
const OF_ELEMENT = [...OF_TAGS, 'text', 'prependHtml', 'appendHtml', 'wrapHtml', 'unwrap'];

const PAGE_FRAME = words('html head body');

type ContentOptions = Partial<Record<(typeof CONTENT_EDITS)[number][0], string>>;

interface Options extends RewriteOptions, ContentOptions {
  selector: string;
  attributes: AttributeEdit[];
  unwrap?: boolean;
  remove?: boolean;
}

export function define(command: Command): void {
  const unwrap = new Option('--unwrap', 'remove the tags of each match, and keep its content');
  const replace = new Option('--replace-html <html>', 'replace each match with this markup');
  const remove = new Option('--remove', 'remove each match, with all that is in it');
  command.argument('<selector>', 'a CSS selector');
  addAttributeOptions(command)
    .option('--text <text>', 'make this text the content of each match')
    .option('--prepend-html <html>', 'insert this markup at the start of each match')
    .option('--append-html <html>', 'insert this markup at the end of each match')
    .option('--before-html <html>', 'insert this markup before each match')
    .option('--after-html <html>', 'insert this markup after each match')
    .option('--wrap-html <html>', 'put each match inside this element, such as "<div class=a>"')
    .addOption(unwrap.conflicts(OF_TAGS))
    .addOption(replace.conflicts(OF_ELEMENT))
    .addOption(remove.conflicts([...OF_ELEMENT, 'replaceHtml']))
    .option('--allow-code', 'allow template code in a new value or text');
  addRewriteOptions(command);
  addExamples(command, [
    'edit img --set loading=lazy page.html',
    "edit title --text 'Fish & chips' page.html",
    "edit 'script[src*=tracker]' --remove --in-place site/",
    "edit 'a[target]' --add-token rel=noopener --include '*.php' --dry-run views/",
    "edit .btn --replace-token class=btn=button --include '*.svelte' --in-place src/",
    "edit table --wrap-html '<div class=scroll>' --check site/",
  ]);
  runOnPages(command, task);
}

/** They share one list, since their order matters. */
function addAttributeOptions(command: Command): Command {
  const edits: AttributeEdit[] = [];
  const set = (pair: string) => edits.push(['setAttribute', ...readPair(pair)]);
  const unset = (name: string) => edits.push(['removeAttribute', name, '']);
  const eachToken = (method: AttributeEdit[0]) => (pair: string) => {
    const [name, list] = readPair(pair);
    const tokens = splitOnWhitespace(list);
    if (tokens.length === 0) throw new InvalidArgumentError('Give a token, as in rel=noopener.');
    for (const token of tokens) edits.push([method, name, token]);
  };
  const [add, remove] = [eachToken('addToken'), eachToken('removeToken')];
  const replace = (definition: string) => {
    const [, name, old, token] = /^([^=]+)=(\S+?)=(\S+)$/.exec(definition) ?? [];
    if (!name || !old) throw new InvalidArgumentError('Give two tokens, as in class=old=new.');
    edits.push(['replaceToken', name, old, token]);
  };
  return command
    .setOptionValue('attributes', edits)
    .addOption(repeated('--set <name=value>', 'set an attribute of each match', set))
    .addOption(repeated('--unset <name>', 'remove an attribute of each match', unset))
    .addOption(repeated('--add-token <name=token>', 'add a word to a list such as class', add))
    .addOption(repeated('--remove-token <name=token>', 'remove a word from such a list', remove))
    .addOption(repeated('--replace-token <name=old=new>', 'rename a word in its place', replace));
}

export const task: PageTask<Options> = {
  ...rewriting<Options>((draft, options) => {
    const { edited } = draft;
    for (const element of targetsOf(draft, options)) {
      for (const [method, name, value, token = ''] of options.attributes) {
        edited[method](element, name, value, token);
      }
      for (const [option, method] of CONTENT_EDITS) {
        const content = options[option];
        if (content !== undefined) edited[method](element, content);
      }
      if (options.unwrap) edited.unwrap(element);
      if (options.remove) edited.remove(element);
    }
  }),
  validate(options) {
    const { selector, attributes, unwrap, remove } = options;
    checkSelector(selector);
    const hasContent = CONTENT_EDITS.some(([option]) => options[option] !== undefined);
    if (attributes.length > 0 || hasContent || unwrap || remove) return;
    throw new Error('Say what to change, with --set, --text, --remove or the like: see --help.');
  },
};

function targetsOf({ edited, source, isTemplate }: Draft, options: Options): Element[] {
  const { selector, text, replaceHtml, remove } = options;
  const all = selectAll(edited.document, selector);
  const matches = isTemplate ? all.filter((match) => !isInAnotherFile(match, source.text)) : all;
  // A match inside another goes with the other's content, so it needs no edit of its own.
  return remove || text !== undefined || replaceHtml !== undefined ? outermost(matches) : matches;
}

/** The parser gives a partial an `<html>`, a `<head>` and a `<body>`, but they are its layout's. */
function isInAnotherFile({ origin, tagName }: Element, template: string): boolean {
  if (origin !== 'implied' || !PAGE_FRAME.has(tagName)) return false;
  return !new RegExp(`<${tagName}(?![\\w:.-])`, 'i').test(template);
}
