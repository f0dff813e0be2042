import { describe, expect, test } from 'vitest';
import { folder, jsonLines, output, tagsift } from './run.js';

const SENTENCE =
  'Loosen the soil with a fork, and leave the bed to settle before anything is sown.';
const ARTICLE = `<!doctype html><html lang=en><base href=/blog/>
  <title>Seed beds | Garden Notes</title><meta name=author content="Test Writer">
  <link rel=canonical href=beds>
  <nav><a href=/>Home</a> <a href=/shop>Shop</a></nav>
  <article><h1>Seed beds</h1><p>${SENTENCE} See <a href=tools>the tools</a>.<p>${SENTENCE}</article>
  <footer><a href=/legal>Legal</a></footer>`;
const BASE = ['-b', 'https://garden.example/a/b'];
const AS_TEXT = `${SENTENCE} See the tools.\n\n${SENTENCE}`;
const AS_MARKDOWN = `${SENTENCE} See [the tools](https://garden.example/blog/tools).\n\n${SENTENCE}`;

describe('markdown', () => {
  test.for([
    ['', '<h2>A</h2><p><a href=b>c</a>', '## A\n\n[c](b)\n'],
    ['', '<script>a</script>', ''],
    ['', '<base href=https://e.test/a/><a href=b>c</a>', '[c](https://e.test/a/b)\n'],
    ['-b https://e.test/a/', '<img alt=c data-src=b>', '![c](https://e.test/a/b)\n'],
    ['-b https://e.test/ --select p', '<base href=a/><p><a href=b>c', '[c](https://e.test/a/b)\n'],
    ['--select b', '<p><b>a</b>, <b>c <b>d</b></b>', '**a**\n\n**c d**\n'],
    ['--select li -r .ad', '<ul><li>a<li class=ad>b<li>c</ul>', '- a\n- c\n'],
    ['--select ul', '<ul><li>a</ul>b<ul><li>c</ul>', '- a\n\n+ c\n'],
    ['', '<img alt=a src=data:image/png,b>', 'a\n'],
    ['--data-images', '<img alt=a src=data:image/png,b>', '![a](data:image/png,b)\n'],
    ['--links=text', '<a href=/a>b</a>', 'b\n'],
    ['--images=alt', '<img alt=a src=b.png>', 'a\n'],
    ['--select=tr', '<table><tr><th>a<th>b<tr><td>c<td>d', '| a | b |\n| --- | --- |\n| c | d |\n'],
    ['--select=p', '<script src=mathjax.js></script><p>\\(n\\)', '$n$\n'],
    [
      '--select=main',
      '<main><!--$?--><template id=B:0></template>Wait<!--/$--></main><div hidden id=S:0>Tea</div>',
      'Tea\n',
    ],
  ])('%s of %s', async ([flags, html, markdown]) => {
    expect(await output(['markdown', ...flags.split(' ').filter(Boolean)], html)).toBe(markdown);
  });

  test('--front-matter has what the page says of itself, also in what is removed', async () => {
    const printed = await output(['markdown', '--front-matter', '-r', 'head', ...BASE], ARTICLE);
    expect(printed).toMatch(/^---\ntitle: "Seed beds"\n.*"Test Writer".*\n---\n\n\[Home\]/s);
  });

  test('a limit is named by its flag', async () => {
    const stdin = '<table><tr><th>a<th>b<tr><td>c<td>d';
    const { exit, stderr } = await tagsift(['markdown', '--max-cells', '3'], { stdin });
    expect([exit, stderr]).toEqual([2, expect.stringContaining('--max-cells')]);
  });
});

describe('the main content', () => {
  test('is the same in every command', async () => {
    const content = async (...flags) =>
      JSON.parse(await output(['extract', ...BASE, ...flags], ARTICLE)).content;
    expect(await output(['text', '--main'], ARTICLE)).toBe(`${AS_TEXT}\n`);
    expect(await output(['markdown', '--main', ...BASE], ARTICLE)).toBe(`${AS_MARKDOWN}\n`);
    expect(await content()).toBe(AS_MARKDOWN);
    expect(await content('--as', 'text')).toBe(AS_TEXT);
    const html = await content('--as', 'html');
    expect(html).toContain('<a href="https://garden.example/blog/tools">');
    expect(html).not.toContain('<base');
  });

  test('--headline keeps the title', async () => {
    expect(await output(['markdown', '--headline', ...BASE], ARTICLE)).toBe(
      `# Seed beds\n\n${AS_MARKDOWN}\n`,
    );
  });

  test('--explain says what became of each block', async () => {
    const { blocks } = JSON.parse(await output(['extract', '--explain'], ARTICLE));
    expect(blocks).toContainEqual(expect.objectContaining({ text: 'Legal', kept: false }));
    expect(blocks).toContainEqual(expect.objectContaining({ text: SENTENCE, kept: true }));
  });

  test.for(['meta', 'extract'])('%s gives a line for each page of a folder', async (command) => {
    const cwd = folder({ 'site/a.html': ARTICLE, 'site/b.html': '' });
    const { stdout } = await tagsift([command, '-j2', ...BASE, 'site'], { cwd });
    expect(jsonLines(stdout)).toMatchObject([
      { file: 'site/a.html', title: 'Seed beds', canonical: 'https://garden.example/blog/beds' },
      { file: 'site/b.html', title: null, authors: [] },
    ]);
  });
});

describe('sanitize', () => {
  const POLICY = '{\r\n"elements": ["b"], "unknownElements": "unwrap"}\r\n';

  test.for([
    ['UTF-8', Buffer.from(POLICY)],
    ['UTF-8 with a byte order mark', Buffer.from(`\ufeff${POLICY}`)],
    ['UTF-16', Buffer.from(`\ufeff${POLICY}`, 'utf16le')],
  ])('takes a policy file in %s, also for its threads', async ([, policy]) => {
    const cwd = folder({ 'p.json': policy, 'a.html': '<i>a</i>', '<b>.html': '<b>b</b>' });
    const { stdout } = await tagsift(['sanitize', '--policy', 'p.json', '-j2', '.'], { cwd });
    expect(stdout).toBe('==> ./&lt;b>.html <==\n<b>b</b>\n==> ./a.html <==\na');
  });

  test.for([
    ['{"element": []}', '"element"'],
    ['{elements: []}', 'not JSON'],
    ['"basic"', 'object'],
  ])('says what is wrong with %s', async ([policy, message]) => {
    const cwd = folder({ 'p.json': policy });
    const run = await tagsift(['sanitize', '--policy', 'p.json'], { cwd, stdin: 'a' });
    expect(run).toMatchObject({ exit: 2, stdout: '', stderr: expect.stringContaining(message) });
  });

  test('warns once of a name in the policy that will match nothing', async () => {
    const cwd = folder({ 'p.json': '{"removeElements": ["STYLE"]}', 'a.html': '', 'b.html': '' });
    expect(await tagsift(['sanitize', '--policy', 'p.json', '-j2', '.'], { cwd })).toMatchObject({
      exit: 0,
      stderr:
        'tagsift: warning: p.json: "STYLE" in removeElements matches nothing: write "style".\n',
    });
  });

  test('keeps cells only for a context that can hold them', async () => {
    expect(await output(['sanitize'], '<td>a')).toBe('a');
    expect(await output(['sanitize', '--context', 'tr'], '<td>a')).toBe('<td>a</td>');
  });

  test('reads XHTML if told to, and warns if not', async () => {
    const stdin = '<script src="a"/><p>b</p>';
    expect(await output(['sanitize', '--xhtml'], stdin)).toBe('<p>b</p>');
    expect((await tagsift(['sanitize'], { stdin })).stderr).toContain('--xhtml');
  });
});

test.for(['markdown', 'chunk', 'table'])('%s warns if --select matches nothing', async (name) => {
  const cwd = folder({ 'a.html': '<main><table><td>a</table></main>', 'b.html': '<p>b' });
  expect(await tagsift([name, '--select', 'main', 'a.html', 'b.html'], { cwd })).toMatchObject({
    stderr: 'tagsift: warning: b.html: Nothing matches --select main\n',
    exit: 0,
  });
});
