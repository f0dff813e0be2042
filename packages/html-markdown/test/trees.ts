// Random HTML whose text is full of Markdown's punctuation.

const BITS = [
  ...'*_~`$\\[]()<>!#&;:|-+=.@^"\'/{}%',
  ...'*_~`[]\\',
  ...[
    '**',
    '__',
    '~~',
    '~~~',
    '```',
    '$$',
    '---',
    '===',
    '***',
    '___',
    '- -',
    '| - |',
    ':-:',
    '##',
  ],
  ...['1.', '2)', '10', '[ ]', '[x]', '[^1]', '[a]:', '](', '![', '[!NOTE]', '\\|', '<!--', '<?'],
  ...['&amp;', '&#42;', '&copy', '<b>', '</p>', '<a@b>', '<http://a.b>'],
  ...['http://', 'https://a.b', 'www.', 'WWW.a.b', 'a@b.c', 'mailto:'],
  ...['a', 'b', 'word', 'é', '中', '。', '“', '©', '😀', '\u200b', '\u00a0', '\u3000', '\n', '\t'],
  ...Array(14).fill(' '),
];

const escapeHtml = (text) =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;');

const some = (random, least, most, make) =>
  Array.from({ length: random.between(least, most) }, make).join('');

const punctuation = (random) => escapeHtml(some(random, 1, 4, () => random.pick(BITS)));

/** Attribute values are trimmed and collapsed, so these have only single spaces within. */
const value = (random) => punctuation(random).replace(/\s+/g, ' ').trim();

function target(random, name) {
  const title = random.chance(0.3) ? ` title="${punctuation(random)}"` : '';
  return `${name}="${value(random) || 'x'}"${title}`;
}

/** `taken` has the elements that are not to be used again inside. */
function phrases(random, depth, taken) {
  return some(random, 1, 4, () => {
    const name = random.pick([
      'em',
      'em',
      'strong',
      'strong',
      'del',
      'code',
      'a',
      'sup',
      'img',
      'br',
    ]);
    if (depth === 0 || taken.includes(name) || random.chance(0.45)) {
      return random.chance(0.3) ? random.pick(['a', 'word']) : punctuation(random);
    }
    if (name === 'br') return `<br>${random.pick(['a', '#', '-', '=', '1.', '>', ':-', '|', '*'])}`;
    if (name === 'img') return `<img ${target(random, 'src')} alt="${value(random)}">`;
    const banned = { a: ['a'], code: ['img'] }[name] ?? [];
    const attributes = name === 'a' ? ` ${target(random, 'href')}` : '';
    return `<${name}${attributes}>${phrases(random, depth - 1, [...taken, ...banned])}</${name}>`;
  });
}

/** The content of a block, of which something is always seen. */
function line(random) {
  const html = phrases(random, 3, []);
  const isSeen = /\S/.test(html.replace(/<(?!img)[^"<>]*(?:"[^"]*"[^"<>]*)*>/g, ''));
  return isSeen ? html : 'a';
}

function list(random, depth) {
  const start = random.pick([0, 2, 9, 99]);
  const [open, close] = random.pick([
    ['<ul>', '</ul>'],
    ['<ul>', '</ul>'],
    ['<ol>', '</ol>'],
    [`<ol start="${start}">`, '</ol>'],
  ]);
  const item = () => {
    const text = random.chance(0.6) ? line(random) : '';
    return `<li>${text}${random.chance(0.5) ? blocks(random, depth - 1) : ''}</li>`;
  };
  return open + some(random, 1, 3, item) + close;
}

function table(random) {
  const width = random.between(2, 3);
  const row = (name) =>
    `<tr>${some(random, width, width, () => `<${name}>${line(random)}</${name}>`)}</tr>`;
  return `<table><thead>${row('th')}</thead><tbody>${some(random, 1, 2, () => row('td'))}</tbody></table>`;
}

function blocks(random, depth) {
  return some(random, 1, 3, () => {
    const name = random.pick(['p', 'p', 'p', 'h2', 'pre', 'hr', 'table', 'blockquote', 'ul', 'ul']);
    if (name === 'hr') return '<hr>';
    if (name === 'table') return table(random);
    if (name === 'pre') {
      return `<pre><code>${some(random, 1, 3, () => `${punctuation(random)}\n`)}</code></pre>`;
    }
    if (name === 'p' || name === 'h2') return `<${name}>${line(random)}</${name}>`;
    if (depth <= 0) return `<p>${line(random)}</p>`;
    return name === 'ul' ? list(random, depth) : `<${name}>${blocks(random, depth - 1)}</${name}>`;
  });
}

export const makeParagraph = (random) => `<p>${line(random)}</p>`;
export const makeBlocks = (random) => blocks(random, 2);
