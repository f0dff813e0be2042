// The labelled pages are all large. Small pages, as people write them by hand, are made up here
// from the sentences of a labelled page, so that what is content in them is known.
import type { Random } from '@x/test-support/random';

/** Marks the elements that hold content. Another, `data-boilerplate`, marks what is not in those. */
export const CONTENT = 'data-content';
export const BOILERPLATE = 'data-boilerplate';

/** For each part of a page, the tag and the classes that people give it. */
const PARTS = {
  menu: ['nav', 'nav navbar menu navigation topbar links breadcrumbs'],
  header: ['header', 'header site-header masthead banner top'],
  footer: ['footer', 'footer site-footer bottom copyright legal'],
  sidebar: ['aside', 'sidebar side widget rail aside'],
  consent: ['div', 'cookie-notice cookie-banner cookies consent gdpr'],
  share: ['div', 'share share-buttons social sharing social-links'],
  related: ['aside', 'related related-posts recommended more-stories read-next popular'],
  advert: ['div', 'ad advert advertisement ad-slot sponsored promo newsletter subscribe'],
  comments: ['section', 'comments comment-list comments-area user-comments responses'],
  byline: ['p', 'byline meta author post-meta dateline'],
  article: ['article', 'post article entry content story text body page'],
  main: ['main', 'main content container wrapper page'],
};

export function plainPage(genre: string, text: string, random: Random): string | null {
  const sentences = text.split(/\n|(?<=[.?!]) /).filter((line) => /^.{30,250}[.?!]$/.test(line));
  return sentences.length < 10 ? null : new Writer(sentences, random).page(genre);
}

class Writer {
  private readonly sentences: string[];
  private readonly random: Random;
  private readonly usesTags: boolean;

  constructor(sentences: string[], random: Random) {
    this.sentences = sentences.map((sentence) => sentence.replace(/[<&]/g, ' '));
    this.random = random;
    this.usesTags = random.chance(0.6);
  }

  page(genre: string): string {
    const title = this.words(2, 7);
    if (genre === 'article' && this.random.chance(0.35)) return this.oldPage(title);
    const level = this.random.pick([1, 1, 1, 2]);
    const headline = this.maybe(0.9, () => `<h${level}>${title}</h${level}>`);
    const menu = () => this.part('menu', this.links(2, 6, 2));
    const consent = () =>
      this.part('consent', `<p>${this.text(2)}</p><button>${this.words(1, 2)}</button>`);
    const top =
      this.maybe(0.5, () => this.part('header', this.links(1, 1, 3) + this.maybe(0.6, menu))) ||
      this.maybe(0.8, menu);
    const side = this.maybe(0.35, () =>
      this.part(
        'sidebar',
        this.heading(3) +
          this.maybe(0.5, () => `<p>${this.text(2)}</p>`) +
          this.maybe(0.7, () => this.links(2, 6, 5)),
      ),
    );
    const body = this.body(genre, headline);
    const main = this.maybe(0.5, () => this.part('main', body)) || body;
    const footer = this.maybe(0.8, () =>
      this.part(
        'footer',
        this.maybe(0.5, () => this.links(1, 4, 2)) +
          this.maybe(0.7, () => `<p>© 2020 ${this.words(1, 4)}</p>`) +
          this.maybe(0.3, () => `<p>${this.text(2)}</p>`),
      ),
    );
    const head = this.maybe(
      0.85,
      () => `<title>${title}${this.maybe(0.5, () => ` | ${this.words(1, 3)}`)}</title>`,
    );
    const middle = this.random.chance(0.3) ? side + main : main + side;
    return head + this.maybe(0.15, consent) + top + middle + footer + this.maybe(0.15, consent);
  }

  /** Laid out with tables and line breaks, and with no names. */
  private oldPage(title: string): string {
    const { random } = this;
    const font = (html: string) => (random.chance(0.5) ? `<font size=2>${html}</font>` : html);
    const row = (html: string) => `<tr><td>${font(html)}</td></tr>`;
    const menu = (words: number) => {
      const gap = random.pick(['<br>', '<br>', '<br><br>', ' | ', '<tr><td>']);
      return `<table>${row(this.several(3, 10, () => this.link(words) + gap))}</table>`;
    };
    const teasers = () =>
      this.several(1, 4, () => `<b>${this.link(8)}</b><br>${this.text(1)}<br><br>`);
    const gap = random.pick(['<p>', '<br><br>']);
    const headline = random.pick([
      `<h1>${title}</h1>`,
      `<font size=5><b>${title}</b></font><br><br>`,
    ]);
    const text = this.several(2, 14, () => this.text(3) + gap);
    const story = `<td>${headline}<font ${CONTENT}>${text}</font>${this.maybe(0.4, () => menu(3))}`;
    const left = this.maybe(0.8, () => `<td>${menu(2)}${this.maybe(0.3, () => this.text(1))}`);
    const right = this.maybe(
      0.6,
      () => `<td><b>${this.words(1, 3)}</b><br>${random.chance(0.5) ? teasers() : menu(7)}`,
    );
    const footer = `Copyright ${random.between(1998, 2009)} ${this.words(1, 4)}. ${this.maybe(0.5, () => this.text(2))}${this.maybe(0.5, () => this.link(2))}`;
    return `<title>${random.chance(0.7) ? title : this.words(1, 3)}</title>${this.maybe(0.6, () => menu(2))}
      <table><tr>${left}${story}${right}</tr>${this.maybe(0.8, () => row(footer))}</table>`;
  }

  private body(genre: string, headline: string): string {
    if (genre === 'forum') return headline + this.thread();
    if (genre === 'listing' || genre === 'collection')
      return headline + this.items(genre === 'collection');
    const share = () => this.part('share', this.links(2, 4, 3));
    const related = () =>
      this.part(
        'related',
        this.heading(3) + this.links(2, 5, 8) + this.maybe(0.3, () => `<p>${this.text(1)}</p>`),
      );
    const byline = this.maybe(0.4, () =>
      this.part('byline', `By ${this.words(2, 2)}, 12 May 2020`),
    );
    const price =
      genre === 'product' ? `<p class=price>$${this.random.between(5, 300)}.00</p>` : '';
    const prose = `<p>${this.text(3)}</p>${this.several(0, this.random.pick([2, 6, 12]), () => this.block())}`;
    const article = this.part(
      'article',
      headline +
        byline +
        this.maybe(0.15, share) +
        price +
        prose +
        this.maybe(0.2, share) +
        this.maybe(0.15, related),
      CONTENT,
    );
    const comment = () =>
      `<div class=comment><b>${this.words(1, 2)}</b><p>${this.text(4)}</p></div>`;
    const comments = () =>
      this.part(
        'comments',
        this.maybe(0.7, () => this.heading(2)) +
          this.several(1, 8, this.random.pick([comment, comment, () => `<p>${this.text(3)}</p>`])),
      );
    return article + this.maybe(0.3, related) + this.maybe(0.4, comments);
  }

  private block(): string {
    const paragraph = () => `<p>${this.text(4)}</p>`;
    const item = this.random.pick([
      () => this.words(1, 5),
      () => this.text(1),
      () => `${this.words(1, 3)} ${this.link(4)}`,
    ]);
    const teaser = () => `<div><a href=/page><img src=a.png></a><h3>${this.link(12)}</h3></div>`;
    const cells = (tag: string) => `<tr>${this.several(3, 3, () => `<${tag}>${this.words(1, 2)}`)}`;
    return this.random.pick([
      paragraph,
      paragraph,
      paragraph,
      () => `<p>${this.words(2, 8)}.</p>`,
      () => `<p>${this.words(1, 9)} ${this.link(6)}.</p>`,
      () => this.heading(this.random.between(2, 3)) + paragraph(),
      () =>
        `${this.maybe(0.5, () => this.heading(2))}<ul>${this.several(2, 6, () => `<li>${item()}`)}</ul>`,
      () => `<table>${cells('th')}${this.several(1, 4, () => cells('td'))}</table>`,
      () => `<pre><code>${this.words(1, 4)}(${this.words(1, 3)});</code></pre>`,
      () => `<blockquote>${this.text(1)}</blockquote>`,
      () => `<figure><img src=a.png><figcaption>${this.words(2, 9)}</figcaption></figure>`,
      () =>
        `<div class=${this.random.pick(['note', 'tip', 'box'])}><p>${this.words(1, 1)}<p>${this.text(2)}</div>`,
      () =>
        `<section>${this.heading(2)}<p>${this.text(1)}</p><ul>${this.several(2, 5, () => `<li>${this.link(4)}`)}</ul></section>`,
      () => `<div ${BOILERPLATE}>${this.heading(3)}${this.several(1, 4, teaser)}</div>`,
      () => this.part('advert', `<p>${this.text(1)}</p>${this.maybe(0.5, () => this.link(3))}`),
    ])();
  }

  private thread(): string {
    const name = this.random.pick(['post', 'message', 'reply', 'answer', 'forum-post']);
    const tag = this.usesTags ? 'article' : 'div';
    const actions = this.maybe(0.5, () => `<div class=actions>${this.links(1, 3, 1)}</div>`);
    const post = () => `<${tag} class=${name}><div class=author>${this.link(1)}</div>
      <div class=${name}-body ${CONTENT}>${this.several(1, 2, () => `<p>${this.random.chance(0.2) ? this.words(2, 6) : this.text(3)}</p>`)}</div>${actions}</${tag}>`;
    return `<div class=${this.random.pick(['thread', 'topic', 'posts'])}>${this.several(2, 8, post)}</div>`;
  }

  private items(arePriced: boolean): string {
    const name = this.random.pick(
      arePriced ? ['product', 'product-card', 'item'] : ['card', 'item', 'result', 'post'],
    );
    const tag = this.random.pick(['li', 'div', 'article']);
    const hasSummary = this.random.chance(0.7);
    const item =
      () => `<${tag} class=${name}><h3>${this.link(7)}</h3>${hasSummary ? `<p>${this.text(1)}</p>` : ''}
      ${arePriced ? `<span class=price>$${this.random.between(5, 300)}</span>` : ''}</${tag}>`;
    return `<div ${CONTENT}>${this.several(3, 12, item)}</div>${this.maybe(0.5, () => `<div class=pagination>${this.links(1, 4, 1)}</div>`)}`;
  }

  private part(
    name: keyof typeof PARTS,
    html: string,
    mark = name === 'main' ? '' : BOILERPLATE,
  ): string {
    const [ownTag = '', classes = ''] = PARTS[name];
    const tag = this.usesTags ? ownTag : 'div';
    const speaksForItself = tag !== 'div' && tag !== 'section' && tag !== 'p';
    // Without a name, only links, small print and the article can be told for what they are.
    const needsName = !speaksForItself && !/menu|header|article|main/.test(name);
    const named = this.maybe(
      needsName ? 1 : 0.5,
      () => `class=${this.random.pick(classes.split(' '))}`,
    );
    return `<${tag} ${named} ${mark}>${html}</${tag}>`;
  }

  private links(least: number, most: number, words: number): string {
    const isList = this.random.chance(0.5);
    const links = this.several(least, most, () =>
      isList ? `<li>${this.link(words)}` : `${this.link(words)} `,
    );
    return isList ? `<ul>${links}</ul>` : links;
  }

  private link(words: number): string {
    return `<a href=/page>${this.words(Math.ceil(words / 2), words)}</a>`;
  }

  private heading(level: number): string {
    return `<h${level}>${this.words(1, 4)}</h${level}>`;
  }

  private text(most: number): string {
    return this.several(1, most, () => `${this.random.pick(this.sentences)} `);
  }

  private words(least: number, most: number): string {
    const words = this.random.pick(this.sentences).match(/[\p{L}\d]+/gu) ?? [];
    const text = words.slice(-this.random.between(least, most)).join(' ');
    return text.charAt(0).toUpperCase() + text.slice(1);
  }

  private several(least: number, most: number, write: () => string): string {
    return Array.from({ length: this.random.between(least, most) }, write).join('');
  }

  private maybe(chance: number, write: () => string): string {
    return this.random.chance(chance) ? write() : '';
  }
}
