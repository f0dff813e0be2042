// Where the public suites and the saved pages come from. They are other people's data, under the
// licences of these repositories.

const WPT = 'https://github.com/web-platform-tests/wpt';
const HTML5LIB = 'https://github.com/html5lib/html5lib-tests';

const CLASSIC_PAGES = `
  005055fd7e26 039c4b966d1f 09198e90b6a1 15925c0d5cfc 1bbc7f62e80e 1e62a223bca1 20f1955819dc
  230f4fea0974 26c3b98f33bb 3733bd3d3a57 3b27831099c7 412e277a5e2c 45b6063ac201 464ce5c0838f
  4e0e399d24fe 5826a9c9c587 5f8c9f60be22 60bccec4069d 63c6d5256b8c 65742ddd0738 69087cd3b7ca
  6d30abed8848 71bf3c23c5d3 72ecfb3f60f4 74e8bc94abea 7e2d19ccbb3b 7fc58a2d32d5 819e8b8497a4
  83c362b1373f 8721485f4a21 88363fce5149 8a701b6ec1c5 8c0dd0456453 8d612a03fa42 900d47edad43
  952fa459dd93 9e04cb267a9b 9fba51a14308 a4dbbcc4b5ab a8e3b76061be a9c82dad0fec b02e15742db8
  b1a85f64c10a b415b9e79add b84ec657c46c bbe6bcd41368 c064d58e866d c6c81270db52 cc2f5bc5146b
  ce8389ad2c10 d6e0caad3a13 d95b90410bbe dbec06caaea3 e1e4dba652a7 e30bf748e65f e59c8117a6e0
  e92204e17d10 ea80cfab838b ee6491900971 f0ad1615c376 f243b2cf1ddb f5419e72f629 f7b4b68c2ea4
  fc5a55c65ef9`;

const MODERN_PAGES = `
  aclu aktualne article-author-tag blogger cnet-svg-classes dropbox-blog ehow-1
  firefox-nightly-blog gmw heise keep-images links-in-tables medicalnewstoday medium-2 mozilla-1
  nytimes-3 nytimes-5 royal-road simplyfound-1 topicseed-1 v8-blog wikia wikipedia-4 yahoo-4`;

/** @type {import('./copy-from-git.mjs').Source[]} */
export const sources = [
  {
    repository: WPT,
    commit: '4aa56d3beafc5655fa55491169eb14845b44eab3',
    files: { 'conformance/tree-construction/': 'html/syntax/parsing/resources/*.dat' },
    except: ['scripted_', 'plain-text-unsafe.dat'],
  },
  {
    repository: HTML5LIB,
    commit: '9329e64694e7835d0dcff9811e22856ef6ad16f9',
    files: { 'conformance/tree-construction/': 'tree-construction/plain-text-unsafe.dat' },
  },
  {
    repository: WPT,
    commit: '07a27256c7bf480601adc0fc8ebd2f896ec82bb6',
    files: {
      'conformance/tree-construction-unconfirmed/': 'html/syntax/**/scope-regressions.dat',
    },
  },
  {
    repository: HTML5LIB,
    commit: '224991ec10db04f056a89eed8b0bd8695fd2950e',
    files: {
      'conformance/tokenizer/': 'tokenizer/*.test',
      'conformance/encoding/': 'encoding/*.dat',
    },
  },
  {
    // Its copies of WPT's url/resources/.
    repository: 'https://github.com/ada-url/ada',
    commit: '308110b26b32d12db492d460a41e57932366269d',
    files: {
      'conformance/url/percent-encoding.json': 'tests/wpt/percent-encoding.json',
      'conformance/url/urltestdata.json': 'tests/wpt/urltestdata.json',
    },
  },
  {
    repository: 'https://github.com/AndreasMadsen/htmlparser-benchmark',
    commit: '3a017b39',
    files: pages('classic', CLASSIC_PAGES, (name) => `files/${name}*.html`),
  },
  {
    repository: 'https://github.com/mozilla/readability',
    commit: 'ab4027a8b37669745016869a37a504727992b2ba',
    files: pages('modern', MODERN_PAGES, (name) => `test/test-pages/${name}/source.html`),
  },
];

/**
 * @param {string} set
 * @param {string} names
 * @param {(name: string) => string} toGlob
 */
function pages(set, names, toGlob) {
  const list = names.trim().split(/\s+/);
  return Object.fromEntries(list.map((name) => [`pages/${set}/${name}.html`, toGlob(name)]));
}
