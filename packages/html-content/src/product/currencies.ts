// From the sign beside a price to its ISO 4217 code.

/** The currencies that each sign may stand for. Codes that are also words, such as TOP, are left out. */
const SIGNS = /* @__PURE__ */ signsOf(`
  AED AED Dhs د.إ | AMD ֏ | ARS ARS AR$ $ | AUD AUD A$ AU$ $ | AZN AZN ₼ | BDT BDT ৳ | BGN BGN лв |
  BHD BHD | BRL BRL R$ | BYN BYN руб р | CAD CAD C$ CA$ CDN$ $ | CHF CHF Fr SFr | CLP CLP $ |
  CNY CNY RMB CN¥ ¥ ￥ 元 | COP COP $ | CRC ₡ | CZK CZK Kč | DKK DKK kr Kr | EGP EGP E£ ج.م جنيه |
  EUR EUR € Eur Euro EURO euro euros | GBP GBP £ ￡ | GEL ₾ | GHS GHS ₵ | HKD HKD HK$ $ | HRK HRK kn Kn |
  HUF HUF Ft | IDR IDR Rp | ILS ILS ₪ | INR INR ₹ Rs | IRR ریال | ISK ISK kr | JOD JOD |
  JPY JPY JP¥ ¥ ￥ 円 | KES KES KSh Ksh | KRW KRW ₩ 원 | KWD KWD KD | KZT KZT ₸ тг | LKR LKR Rs |
  MAD MAD DH Dhs | MXN MXN MX$ $ | MYR MYR RM | NGN NGN ₦ | NOK NOK kr Kr | NZD NZD NZ$ $ | OMR OMR |
  PEN S/ S/. | PHP ₱ | PKR PKR Rs ₨ | PLN PLN zł | QAR QAR | RON RON lei Lei LEI | RSD RSD дин |
  RUB RUB ₽ руб р | SAR SAR ر.س | SEK SEK kr Kr | SGD SGD S$ SG$ $ | THB THB ฿ บาท | TND TND |
  TRY TRY ₺ TL | TWD TWD NT$ $ 元 | UAH UAH ₴ грн | USD USD US$ U$S $ | UYU UYU $ | VND VND VNĐ ₫ đ |
  ZAR ZAR`);

function signsOf(table: string): Map<string, string[]> {
  const signs = new Map<string, string[]>();
  for (const row of table.split('|')) {
    const [code = '', ...written] = row.trim().split(' ');
    for (const sign of written) signs.set(sign, [...(signs.get(sign) ?? []), code]);
  }
  return signs;
}

/** The source of a pattern for any sign. One of Latin or Cyrillic letters is a whole word. */
export function signPattern(): string {
  const letter = String.raw`[\p{sc=Latin}\p{sc=Cyrillic}]`;
  const isLetter = new RegExp(letter, 'u');
  const patterns = [...SIGNS.keys()]
    .sort((a, b) => b.length - a.length)
    .map((sign) => {
      const escaped = sign.replace(/[.$]/g, '\\$&').replace(/(?<=\w\w)(?=\\\$)/, ' ?');
      const before = isLetter.test(sign.slice(0, 1)) ? `(?<!${letter})` : '';
      const after = isLetter.test(sign.slice(-1)) ? `(?!${letter})\\.?` : '';
      return before + escaped + after;
    });
  return `(?:${patterns.join('|')})`;
}

/** The currencies that a sign may stand for. */
export function codesOf(sign: string): string[] {
  return SIGNS.get(sign.replace(/ |\.$/g, '')) ?? [];
}

/** The code that markup states, which is sometimes a sign. */
export function statedCode(written: string | undefined): string | null {
  const [code, other] = codesOf(written ?? '');
  if (code) return other ? null : code;
  const upper = written?.toUpperCase() ?? '';
  return upper.length === 3 && Intl.supportedValuesOf('currency').includes(upper) ? upper : null;
}

/** What may tell which of several currencies a sign stands for. */
export interface Clues {
  /** The codes that the page states elsewhere. */
  codes: string[];
  language: string;
  hostname: string;
}

/** The only currency that a sign can stand for on the page, or null. */
export function settle(sign: string, { codes, language, hostname }: Clues): string | null {
  const possible = codesOf(sign);
  if (possible.length <= 1) return possible[0] ?? null;
  const stated = possible.filter((code) => codes.includes(code));
  if (stated.length > 0) return stated.length === 1 ? (stated[0] ?? null) : null;
  // A code starts with that of its country. Anyone can have a .co domain.
  const domain = /\.(?!co$)([a-z]{2})$|\.com\.(co)$/.exec(hostname)?.slice(1).find(Boolean);
  const countries = [domain?.toUpperCase(), countryOf(language)];
  for (const country of countries) {
    const code = country && possible.find((each) => each.startsWith(country));
    if (code) return code;
  }
  return null;
}

const COUNTRIES: Record<string, string> = {
  da: 'DK',
  is: 'IS',
  ja: 'JP',
  nb: 'NO',
  nn: 'NO',
  ru: 'RU',
  no: 'NO',
  sv: 'SE',
};

/** Templates say `en-US` wherever the shop is, so that tells nothing. */
function countryOf(language: string): string | undefined {
  const [, name = '', region] = /^([a-z]+)(?:-[a-z]{4})?(?:-([a-z]{2}))?\b/i.exec(language) ?? [];
  const country = region?.toUpperCase() ?? COUNTRIES[name.toLowerCase()];
  return country === 'US' ? undefined : country;
}

/** How many decimals its prices have. */
export function decimalsOf(code: string): number {
  if (/^(?:BHD|IQD|JOD|KWD|LYD|OMR|TND)$/.test(code)) return 3;
  return /^(?:CLP|COP|HUF|IDR|ISK|JPY|KRW|PYG|TWD|UGX|VND)$/.test(code) ? 0 : 2;
}
