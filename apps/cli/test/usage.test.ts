import { expect, test } from 'vitest';
import { commands } from '../src/commands/index.js';
import { output, tagsift } from './run.js';

test.for(commands)('the help of $name has examples', async ({ name }) => {
  expect(await output([name, '--help'])).toContain(`Examples:\n  $ tagsift ${name} `);
});

test('the main help lists every command, and leads to theirs', async () => {
  const help = await output(['--help']);
  for (const { name } of commands) expect(help).toContain(`\n  ${name} `);
  expect(await output(['help', 'select'])).toContain('--field');
});

test('without a command it shows the help and fails', async () => {
  expect(await tagsift([])).toMatchObject({ exit: 2, stderr: expect.stringContaining('Usage:') });
});

test.for([
  ['pars', "unknown command 'pars' (Did you mean parse?)"],
  ['parse --formt json', "unknown option '--formt' (Did you mean --format?)"],
  ['parse --format xml', 'tree, json, simple, html'],
  ['parse --encoding klingon', 'Unknown encoding "klingon"'],
  ['parse --context <>', 'must name an element'],
  ['parse --max-depth deep', 'Give a whole number'],
  ['parse --jobs 0', 'Give a whole number from 1'],
  ['parse - -', 'only once'],
  ['parse missing.html', 'missing.html: no such file or directory'],
  ['parse https://site.test/', 'download the page first'],
  ['select', "missing required argument 'selector'"],
  ['select a[', 'Bad selector "a["'],
  ['select a --field name', 'Give a name, then "="'],
  ['select a --field x=b --field x=i', 'Two fields are named "x"'],
  ['links --base site.test', 'Give a whole URL'],
  ['markdown --main --select p', 'cannot be used with'],
  ['markdown --select p[', 'Bad selector'],
  ['extract --as pdf', 'markdown, text, html'],
  ['sanitize --policy strict', 'standard, content, mail, basic, text'],
  ['edit a', 'Say what to change'],
  ['edit a --remove --text x', 'cannot be used with'],
  ['edit a --unwrap --set id=x', 'cannot be used with'],
  ['edit a --replace-html x --wrap-html <b>', 'cannot be used with'],
  ['edit a --add-token rel=', 'Give a token'],
  ['select a --count -t', 'cannot be used with'],
  ['select a --list x=+', 'Bad selector'],
  ['links --kind picture', 'navigation, form'],
  ['text --default-encoding klingon', 'Unknown encoding "klingon"'],
  ['text --include !*.php', 'use --exclude'],
  ['edit a --remove --in-place', 'needs a file or a folder'],
  ['relink --from /a', 'Give both --from and --to'],
  ['encode --set nope x', 'nginx-uri-classic'],
  ['decode --strict 50%', 'offset 2'],
  ['math 2$3', 'Unexpected "$" at offset 1'],
  ['math --fast 1', "unknown option '--fast'"],
])('`%s` fails with one clear line', async ([line, message]) => {
  const { stdout, stderr, exit } = await tagsift(line.split(' '));
  expect(stderr).toMatch(/^tagsift: .*\n$/);
  expect(stderr).toContain(message);
  expect({ stdout, exit }).toEqual({ stdout: '', exit: 2 });
});
