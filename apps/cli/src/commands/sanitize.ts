import { readFileSync } from 'node:fs';
import { parseFragment } from '@x/html-ast';
import { decodeHtml } from '@x/html-encoding';
import {
  createPolicy,
  type Policy,
  type PolicyConfig,
  type PolicyName,
  policies,
  sanitize,
} from '@x/html-sanitizer';
import { type Command, InvalidArgumentError } from 'commander';
import { describeError } from '../errors.js';
import { heading } from '../formats/names.js';
import { addExamples } from '../options.js';
import { warn } from '../output.js';
import { addFilenameOptions, addInputOptions, addTreeLimits } from '../pages/options.js';
import { runOnPages } from '../pages/run.js';
import type { PageTask } from '../pages/task.js';

const NAMES = Object.keys(policies).join(', ');
const made = new WeakMap<PolicyConfig, Policy>();

interface Options {
  /** A file is read once, and only its content goes to the worker threads. */
  policy: PolicyName | PolicyConfig;
}

export function define(command: Command): void {
  command
    .option('--policy <name|file>', `what to keep: ${NAMES}, or a JSON file`, readPolicy, 'content')
    .option('--context <name>', 'the element that the result will be put in (default: div)')
    .setOptionValue('fragment', true)
    .setOptionValue('scripting', true);
  addFilenameOptions(command);
  addInputOptions(command);
  addTreeLimits(command);
  addExamples(command, [
    'sanitize article.html',
    'sanitize --policy mail newsletter.html',
    'sanitize --policy basic < comment.html',
    'sanitize --policy policy.json post.html',
  ]);
  runOnPages(command, task);
}

export const task: PageTask<Options> = {
  async *run(page, settings) {
    const { policy, context } = settings;
    const { text, markup, xhtml } = await page.read();
    // The sanitizer parses only HTML, so XHTML is given to it as a tree.
    const parsing = { context, xhtml, scripting: true, limits: settings.limits };
    const input = xhtml ? parseFragment(markup, parsing) : text;
    const html = sanitize(input, policyOf(policy), { context, limits: settings.limits });
    // A browser that is shown the whole output must find no markup in a file's name.
    yield heading(page, settings).replace(/<(?!==\n$)/g, '&lt;');
    yield html;
  },
  separator: () => '\n',
};

function readPolicy(nameOrFile: string): Options['policy'] {
  const name = nameOrFile.toLowerCase();
  if (Object.hasOwn(policies, name)) return name as PolicyName;
  try {
    // A byte order mark outranks the label, so UTF-16 is read too.
    const { text } = decodeHtml(readFileSync(nameOrFile), { encoding: 'utf-8' });
    const config: PolicyConfig = JSON.parse(text);
    createPolicy(config, { onWarning: (message) => warn(`${nameOrFile}: ${message}`) });
    return config;
  } catch (error) {
    const cause = describeError(error);
    if (error instanceof SyntaxError) throw new InvalidArgumentError(`It is not JSON: ${cause}`);
    if (error instanceof TypeError) throw new InvalidArgumentError(cause);
    throw new InvalidArgumentError(`Give one of ${NAMES}, or a JSON file: ${cause}.`);
  }
}

function policyOf(choice: Options['policy']): Policy {
  if (typeof choice === 'string') return policies[choice];
  const policy = made.get(choice) ?? createPolicy(choice);
  made.set(choice, policy);
  return policy;
}
