// A product's SKU and barcode: from its markup, or from labels on the page.
import { attribute } from '@x/html-core/nodes';
import type { Thing } from '../markup/thing.js';
import type { Shop } from './shop.js';
import { GTIN_LABEL, SKU_LABEL } from './vocabulary.js';

const CODE =
  /^(?: \p{L}{2,12} ?(?=:))?[\s\u2063.:：#]{0,6}((?=[\w./-]{0,30}\d)[a-z\d][\w./-]{1,38}[a-z\d])(?![\w/-]|[.,]\d)/iu;

const GTIN_PROPERTIES = ['gtin13', 'gtin', 'gtin12', 'gtin14', 'gtin8', 'isbn', 'hasEAN_UCC-13'];

/** The one value that some things have for a property. Where they differ, they are variants. */
function onlyValue(things: Thing[], properties: string[]): string | undefined {
  for (const property of properties) {
    const values = new Set(things.flatMap((thing) => thing.text(property) ?? []));
    if (values.size === 1) return [...values][0];
  }
  return undefined;
}

/** `things` are groups of the product and its offers, the surest first. `urls` are the page's. */
export function findSku(things: Thing[][], shop: Shop, urls: string[]): string | null {
  const stated = [
    ['sku', 'hasStockKeepingUnit'],
    ['productGroupID', 'productID'],
  ]
    .flatMap((properties) => things.flatMap((group) => onlyValue(group, properties) ?? []))
    .map((value) => value.replace(/^(?:sku|mpn|isbn|upc|ean)\s*[:#]\s*/i, ''))
    .filter((value) => value.length <= 80 && !/^(?:n\/a|null|undefined|none|0|-)?$/i.test(value));
  const labelled = shop.afterLabels(SKU_LABEL).flatMap((text) => CODE.exec(text)?.[1] ?? []);
  // A code that shoppers see is the one that they know the product by.
  const seen = stated.find((code) => shop.layout.text.includes(code));
  return seen ?? labelledInUrl(urls, shop) ?? labelled[0] ?? stated[0] ?? namedSku(shop);
}

/** Whatever a shop calls its codes, it files a page under one, and lists that in the data sheet. */
function labelledInUrl(urls: string[], shop: Shop): string | undefined {
  const { layout } = shop;
  const segments = urls.flatMap((url) =>
    url
      .slice(0, 2000)
      .split(/[/?=&#]/)
      .slice(3),
  );
  const codes = new Set(segments.filter((text) => /^(?=.*\d.*\d)[A-Z\d]{6,30}$/.test(text)));
  const labelOf = (start: number) =>
    layout.lineBefore(start, 40) || layout.lineBefore(start - 1, 40);
  return layout.runs.find(
    ({ part, text, start }) =>
      codes.has(text) && shop.isOwn(part) && /^\p{L}\D{1,30}$/u.test(labelOf(start)),
  )?.text;
}

/** The text or value of an element that is named so. */
function namedSku(shop: Shop): string | null {
  const { layout } = shop;
  for (const part of layout.parts) {
    if (!shop.isNear(part)) continue;
    const isNamed = /\b(?:sku|product-(?:code|ref\w*|number))\b/.test(part.names);
    const text = (isNamed && layout.textOf(part, 40)) || attribute(part.element, 'data-sku') || '';
    const [whole, code = null] = CODE.exec(text) ?? [];
    if (whole === text) return code;
  }
  return null;
}

/** A code in the page's URL that the page also shows by itself, or that its form sends. */
export function codeInUrl(url: string, { layout }: Shop): string | null {
  const codes = new Set(
    url
      .slice(0, 2000)
      .replace(/^\w+:\/\/[^/]*/, '')
      .match(/[a-z\d]{5,30}/gi),
  );
  const fields = layout.parts.flatMap(({ view }) =>
    view.children.flatMap((child) =>
      child.type === 'element' && child.tagName === 'input'
        ? (attribute(child, 'value') ?? [])
        : [],
    ),
  );
  const texts = [...fields, ...layout.runs.map(({ text }) => text)];
  return texts.find((text) => codes.has(text) && /\d\D*\d/.test(text)) ?? null;
}

export function findGtin(things: Thing[][], shop: Shop): string | null {
  const digitsOf = (text: string) =>
    /^[\s\u2063.:：#]*(\d[\d-]{7,17})(?!\w)/.exec(text)?.[1]?.replaceAll('-', '') ?? '';
  const stated = things.map((group) => digitsOf(onlyValue(group, GTIN_PROPERTIES) ?? ''));
  const hasLength = (digits: string) =>
    /^(?:\d{8}|\d{12,14})$/.test(digits) && /[1-9]/.test(digits);
  return (
    stated.find(hasLength) ??
    shop.afterLabels(GTIN_LABEL).map(digitsOf).filter(hasLength).find(hasCheckDigit) ??
    null
  );
}

/** https://www.gs1.org/services/how-calculate-check-digit-manually */
function hasCheckDigit(digits: string): boolean {
  const sum = [...digits]
    .reverse()
    .reduce((all, digit, at) => all + Number(digit) * (at % 2 ? 3 : 1), 0);
  return sum % 10 === 0;
}
