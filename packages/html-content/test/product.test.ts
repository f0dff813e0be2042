import { parse, serialize } from '@x/html-ast';
import { readProduct } from '@x/html-content';
import { describe, expect, test } from 'vitest';

const read = (html, options?) => readProduct(parse(html), options);
const script = (value) => `<script type="application/ld+json">${JSON.stringify(value)}</script>`;
const teapot = (more) => script({ '@type': 'Product', name: 'Glass teapot', ...more });
const offer = (price, more = {}) => ({ '@type': 'Offer', price, priceCurrency: 'EUR', ...more });

/** A page without markup. */
const shop = (box, { lang = '', after = '' } = {}) => `<html lang="${lang}">
  <title>Glass teapot | Pots</title>
  <header><a href="/">Pots</a> Free shipping over €50 <a href="/cart">Cart: €12.00</a></header>
  <main><h1>Glass teapot</h1>${box}<button>Add to cart</button></main>${after}`;

const card = (name, price) =>
  `<li><a href="/${name}"><img src="${name}.jpg">${name}</a><span class="price">${price}</span><button>Add to cart</button></li>`;
const cards = (count) =>
  `<ul>${Array.from({ length: count }, (_, i) => card(`Cup${i}`, `€${i + 3}.00`)).join('')}</ul>`;

describe('markup', () => {
  test('JSON-LD gives every field', () => {
    const html = teapot({
      sku: 'T-100',
      gtin13: '4006381333931',
      brand: { '@type': 'Brand', name: 'Jena' },
      image: [{ '@type': 'ImageObject', url: '/teapot.jpg' }],
      aggregateRating: { ratingValue: '4,5', bestRating: 5, reviewCount: '1,204' },
      offers: offer('24.50', { availability: 'http://schema.org/InStock' }),
    });
    expect(read(html, { url: 'https://example.com/a/b' })).toEqual({
      name: 'Glass teapot',
      price: '24.50',
      currency: 'EUR',
      availability: 'InStock',
      sku: 'T-100',
      gtin: '4006381333931',
      brand: 'Jena',
      image: 'https://example.com/teapot.jpg',
      rating: { value: 4.5, best: 5, count: 1204 },
    });
  });

  test.each([
    ['an aggregate', { '@type': 'AggregateOffer', lowPrice: 9, highPrice: 12 }, '9'],
    ['an aggregate of offers', { '@type': 'AggregateOffer', offers: [offer(12), offer(9)] }, '9'],
    [
      'specifications',
      {
        priceSpecification: [
          { price: 30, priceType: 'https://schema.org/StrikethroughPrice' },
          { '@type': 'DeliveryChargeSpecification', price: 4 },
          { price: 20, validForMemberTier: { name: 'Gold' } },
          { price: 24 },
        ],
      },
      '24',
    ],
    ['a database column', offer('49.0000'), '49.00'],
    ['floating point', offer(19.990000000000002), '19.99'],
    ['a formatted price', offer('1.024,50 €'), '1024.50'],
    ['an ambiguous price', offer('1.024'), null],
    ['a currency without cents', offer('12.990', { priceCurrency: 'CLP' }), '12990'],
    ['a currency with three decimals', offer('12.990', { priceCurrency: 'KWD' }), '12.990'],
    ['a placeholder', offer('0.00'), null],
  ])('the price of %s', (_, offers, price) => {
    expect(read(teapot({ offers })).price).toBe(price);
  });

  describe('variants', () => {
    const variant = (size, price) => ({
      '@type': 'Product',
      sku: `T-${size}`,
      offers: offer(price, { url: `/teapot?size=${size}` }),
    });
    const group = teapot({
      '@type': 'ProductGroup',
      hasVariant: [variant(1, 30), variant(2, 20), variant(3, 40)],
    });

    test('the URL picks one', () => {
      const url = 'https://example.com/teapot?size=3';
      expect(read(group, { url })).toMatchObject({ price: '40', sku: 'T-3' });
    });

    test('the shown price picks one', () => {
      expect(read(shop('<p>€30</p>') + group)).toMatchObject({ price: '30', sku: 'T-1' });
    });

    test('otherwise it is the cheapest', () => {
      expect(read(group)).toMatchObject({ name: 'Glass teapot', price: '20', sku: 'T-2' });
    });
  });

  test.each([
    `<div vocab="https://schema.org/" typeof="Product"><h1 property="name">Glass teapot</h1>
      <div property="offers" typeof="Offer"><meta property="price" content="24.50">
      <meta property="priceCurrency" content="EUR"><link property="availability" href="https://schema.org/PreOrder">`,
    `<div typeof="schema:Product"><h1 property="schema:name">Glass teapot</h1><div rel="schema:offers">
      <div typeof="schema:Offer"><div property="schema:price" content="24.50"></div>
      <div property="schema:priceCurrency" content="eur"></div><div property="schema:availability" content="PreOrder">`,
    `<div itemscope itemtype="https://schema.org/Offer"><h1 itemprop="name">Glass teapot</h1>
      <span itemprop="price">24,50 €</span><meta itemprop="availability" content="PreOrder">`,
    `<meta property="og:title" content="Glass teapot"><meta property="product:price:amount" content="24.50">
      <meta property="product:price:currency" content="EUR"><meta property="product:availability" content="preorder">`,
  ])('RDFa, microdata and Open Graph: %#', (html) => {
    expect(read(html)).toMatchObject({
      name: 'Glass teapot',
      price: '24.50',
      currency: 'EUR',
      availability: 'PreOrder',
    });
  });

  test('a recommended product is passed over, even if it comes first', () => {
    const cup = script({ '@type': 'Product', name: 'Cup', sku: 'C-1', offers: offer(3) });
    expect(read(shop('') + cup + teapot({ offers: offer(24) }))).toMatchObject({
      name: 'Glass teapot',
      price: '24',
      sku: null,
    });
  });

  test.each([
    ['is struck out', '<p><del>€30.00</del> €24.00</p>', '24.00'],
    ['is stale', '<p class="price">€24.00</p>', '24.00'],
    ['is shown', '<p class="price">€30.00</p><p class="price">Members: €24.00</p>', '30.00'],
    [
      'is all there is',
      '<p>A spare lid, if you should ever need one, costs €4.00 in our shops.</p>',
      '30.00',
    ],
  ])('a stated price that %s', (_, box, price) => {
    expect(read(shop(box) + teapot({ offers: offer('30.00') })).price).toBe(price);
  });
});

describe('the visible page', () => {
  test.each([
    ['1.024,50 €', '1024.50', 'EUR'],
    ['£1,024.50', '1024.50', 'GBP'],
    ['1,024.50', '1024.50', null],
    ['1&nbsp;024,50 zł', '1024.50', 'PLN'],
    ['1&#x202f;024,50', '1024.50', null],
    ['¥1,024', '1024', null],
    ['1,024円', '1024', 'JPY'],
    ['CHF 1’024.50', '1024.50', 'CHF'],
    ['₹1,02,450', '102450', 'INR'],
    ['R$ 1.024', '1024', 'BRL'],
    ['24,- Kč', '24', 'CZK'],
    ['24€50', '24.50', 'EUR'],
    ['<i>£</i><b>24</b><sup>50</sup>', '24.50', 'GBP'],
    ['<div>£</div><div>24</div><div class="cents">50</div>', '24.50', 'GBP'],
    ['$24.50 CAD', '24.50', 'CAD'],
    ['US $24.50', '24.50', 'USD'],
    ['$24.50', '24.50', null],
    ['€20 - €30', '20', 'EUR'],
    ['1.024', null, null],
  ])('%s', (written, price, currency) => {
    const html = `<h1>Teapot</h1><div class="price">${written}</div><button>Add to cart</button>`;
    expect(read(html)).toMatchObject({ name: 'Teapot', price, currency });
  });

  test.each([
    ['$5', { lang: 'en-AU' }, undefined, 'AUD'],
    ['$5', { lang: 'en-US' }, undefined, null],
    ['$5', { lang: 'en-US' }, 'https://example.ca/', 'CAD'],
    ['$5', {}, 'https://example.co/', null],
    ['$5', { after: '<footer>All prices are in NZD.</footer>' }, undefined, 'NZD'],
    ['¥500', { lang: 'ja' }, undefined, 'JPY'],
    ['50 kr', { lang: 'sv' }, undefined, 'SEK'],
  ])('the currency of %s with %j at %s', (price, page, url, currency) => {
    expect(read(shop(`<p>${price}</p>`, page), { url }).currency).toBe(currency);
  });

  test('three digits after the decimal mark are ambiguous', () => {
    const html = (lang) => `<html lang="${lang}"><h1>Fuel</h1><p class="price">$3.499</p>`;
    expect([read(html('en')).price, read(html('es-AR')).price]).toEqual([null, '3499']);
  });

  test.each([
    '<p><s>€30.00</s> €24.00</p>',
    '<p><span style="text-decoration: line-through">€30.00</span> €24.00</p>',
    '<p class="old-price">€30.00</p><p>€24.00</p>',
    '<p>Was €30.00</p><p>Now €24.00</p>',
    '<p><span class="x1">€30.00</span><span class="x2">€24.00</span></p>',
    '<p>Save €6.00</p><p>€24.00</p>',
    '<p>€8.00/month</p><p>or 3 x €8.00</p><p>€24.00</p>',
    '<p>Shipping: €4.90</p><p>€24.00</p>',
    '<p>€20.00 excl. VAT</p><p>€24.00 incl. VAT</p>',
    '<p hidden class="price">€9.00</p><p>€24.00</p>',
    `${cards(3)}<p>€24.00</p>`,
    '<div class="related"><p class="price">€3.00</p></div><p>€24.00</p>',
    `<p>${'It is made of glass. '.repeat(60)}</p><p class="price">€24.00</p>`,
  ])('the price to pay in %#', (box) => {
    expect(read(shop(box)).price).toBe('24.00');
  });

  test('labels give the codes, the brand and the stock', () => {
    const box = `<p>€24</p><p>Availability: In stock</p><dl><dt>Brand<dd>Jena<dt>Item no.<dd>T-100
      <dt>EAN<dd>4006381333931</dl>`;
    expect(read(shop(box))).toMatchObject({
      sku: 'T-100',
      gtin: '4006381333931',
      brand: 'Jena',
      availability: 'InStock',
    });
  });

  test('a button is no statement of stock, and a wrong check digit no barcode', () => {
    expect(read(shop('<p>€24</p><p>EAN: 4006381333932</p>'))).toMatchObject({
      availability: null,
      gtin: null,
    });
  });

  test('a code in the URL counts only if the page has it too', () => {
    const skuOf = (box) => read(shop(`<p>€24</p>${box}`), { url: 'https://a.example/p/70412' }).sku;
    expect([skuOf(''), skuOf('<input type="hidden" value="70412">')]).toEqual([null, '70412']);
  });

  test('a table layout, whose only heading is the logo', () => {
    const html = `<title>Pots - Glass teapot with lid</title><h1><a href="/">Pots</a></h1><table>
      <tr><td><b>Glass teapot with lid</b><tr><td>Price:<td>£24.00<tr><td><input type=submit value="Buy now"></table>`;
    expect(read(html)).toMatchObject({ name: 'Glass teapot with lid', price: '24.00' });
  });
});

test.each([
  ['an empty page', ''],
  [
    'news',
    '<h1>Fares rise</h1><p>A ticket to the coast will cost £24.00 from Monday, the operator said today.</p>',
  ],
  ['a category', `<title>Cups</title><h1>Cups</h1>${cards(8)}`],
  [
    'a list in markup',
    `<h1>Cups</h1>${script({ '@type': 'ItemList', itemListElement: [{ '@type': 'Product', name: 'Cups', offers: offer(3) }] })}`,
  ],
  [
    'a review',
    `<h1>Glass teapot</h1>${script({ '@type': 'Review', itemReviewed: { '@type': 'Product', name: 'Glass teapot' } })}`,
  ],
  [
    'a table of plans',
    `<h1>Pricing</h1>${[5, 15, 45].map((price) => `<div class="price">$${price}</div>`).join('')}`,
  ],
  [
    'a list of two, without pictures',
    `<h1>Tea things</h1><ul><li><a href=a>Teapot</a> <span class=price>£24.50</span>
    <li><a href=b>Strainer</a> <span class=price>£4.00</span></ul>`,
  ],
])('%s has no product', (_, html) => {
  expect(read(html)).toBeNull();
});

test('an image that runs a script is none', () => {
  expect(read(teapot({ image: 'javascript:alert(1)' })).image).toBeNull();
});

test('the page is not changed, and may be deep', () => {
  const document = parse(shop(`${'<span>'.repeat(20_000)}€24`), { limits: { maxDepth: Infinity } });
  const before = serialize(document);
  expect(readProduct(document).price).toBe('24');
  expect(serialize(document)).toBe(before);
});

test('wrong arguments are refused', () => {
  expect(() => readProduct('<p>' as never)).toThrow(/parse it/);
  expect(() => read('', { url: '/a' })).toThrow(/absolute URL/);
  expect(() => read('', { base: 'https://example.com/' })).toThrow(/no option "base"/);
});

describe('a page without markup', () => {
  const bare = (body, head = '') =>
    `<title>Glass teapot</title>${head}<h1>Glass teapot</h1>${body}`;

  test('is a product by its data sheet when it is sold out', () => {
    const sheet =
      '<p>Currently unavailable.<table><tr><th>Brand<td>Jena<tr><th>Ours<td>T00X17</table>';
    expect(read(bare(sheet), { url: 'https://a.example/p/T00X17' })).toMatchObject({
      price: null,
      availability: 'OutOfStock',
      brand: 'Jena',
      sku: 'T00X17',
    });
  });

  test("prefers the code in its URL to the maker's", () => {
    const box = '<p class="price">€24.50<p>Part number: JG-7<p>Ours: <span>T00X17</span></p>';
    expect(read(shop(box), { url: 'https://a.example/p/T00X17' }).sku).toBe('T00X17');
    expect(read(shop(box), { url: 'https://a.example/p/teapot' }).sku).toBe('JG-7');
  });

  test.each([
    `<p><b class="price">€24.50</b> ${'with free delivery to your door '.repeat(2)}<p class="price">€31.00`,
    '<p class="price">€24.50<p>Starting price €15.00',
    '<p class="price">Total price: €40.00<p>With a lid<p class="price">€24.50',
  ])('finds the price in %s', (box) => {
    expect(read(shop(box)).price).toBe('24.50');
  });

  test('is a list if it can be sorted above the price, but not below', () => {
    const [sort, price] = ['<p>Sort by:</p>', '<p class="price">€24.50</p>'];
    expect(read(shop(sort + price))).toBeNull();
    expect(read(shop(price + sort)).price).toBe('24.50');
  });

  test('is no product for a monthly fee that is set on several lines', () => {
    expect(read(bare('<div class="price"><p>$49<p>/mo</div>'))).toBeNull();
  });
});
