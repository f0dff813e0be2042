// How shops name the parts of a product's page, and what they write there, in the larger languages.
// Patterns for names search those of `layout/names.ts`: lower case, with `-` between words.

export const PRICE =
  /price|preis|prix|prezz|precio|preco|prijs|\bpris|\bcena|\bpret\b|fiyat|\bamount/;

/** Not `regular`, which many engines call any price that is not reduced. */
export const OLD_NAME =
  /\b(?:old|was|before|previous|former|original|compare|strike|striked|strikethrough|line-through|crossed|struck|rrp|msrp|uvp|mrp|barre|antes)\b|(?:old|list|retail|streich|market)-?pr[ie]|price-?(?:old|list|standard)/;

export const CURRENT_NAME =
  /\b(?:sales?|special|final|current|now|new|offer|our|actual|main)\b|(?:sale|our)price/;

/** An amount that is not the price of the product. */
export const OTHER_NAME =
  /\b(?:sav(?:e|ings?)|shipping|delivery|instal+ments?|financ\w*|monthly|subtotal|coupon|unit-price|price-per|per-unit|base-price)\b/;

/** Other products, and what is on every page. */
export const ELSEWHERE =
  /\b(?:related|recommend\w*|similar|up-?sells?|cross-?sells?|also-(?:bought|like|viewed)|recently|accessor(?:y|ies)|mini-?cart|cart-drawer|bestsellers?|facets?|refinements?|price-filter|reviews|mega-?menu|(?:site|page|main|global)-footer)\b| footer /;

export const OLD_LABEL =
  /(?<!\p{L})(?:was|rrp|msrp|m\.?r\.?p|uvp|pvp[r]?|list(?: price)?|(?:original|old|retail|previous) price|originally|compare at|instead of|statt|vorher|bisher|avant|au lieu de|antes|prima|listino|prix conseillé|preisempf(?:ehlung)?|adviesprijs)[\s:.]*$|(?:原價|原价|定價|定价|市價|定価|建議售價)[\s:：]*$/iu;

export const OTHER_LABEL =
  /(?<!\p{L})(?:(?:you )?sav(?:e|ings?)(?: up to)?|(?:shipping|delivery|postage|versand|livraison|envío|spedizione|frete)(?: [\p{L}]+){0,3}|up to|(?:less|more) than|over|under|above|spend|worth|sparen?(?: sie)?|ersparnis|risparmi\p{L}*|[ée]conomi\p{L}*|ahorr\p{L}*|(?:payments|instal+ments|cuotas|parcelas|raten)(?: \p{L}+){0,3}|\d ?[x×](?: de| of| sem juros de)?|(?:sub)?total(?: price)?|(?:prix|precio|preço) total|prezzo totale|gesamt\p{L}*|cart|basket|deposit|(?:used|b-stock|refurbished|open box)(?: \p{L}+){0,2})[\s:.]*$|(?:^|\s)[+−-] ?$|(?:每期|運費|运费|送料|滿|满|省)[\s:：]*$/iu;

export const OTHER_ENDING =
  /^[\s*]*(?:(?:\/|per |a |pro |par |al |por )\s?(?:mo|mth|month|week|wk|monat|mois|mes|mese|mês)|off|discount|rabatt|cashback|monthly|mtl|(?:for |flat )?(?:shipping|delivery|postage|versand)|x ?\d+ (?:mo|cuotas))(?!\p{L})/iu;

/** A price, but seldom the one to pay if the page has another. */
export const SECOND_ENDING =
  /^[\s*(]*(?:(?:\/|per |pro |par )\s?\d*\s?(?:k?g|m?l|oz|lb|count|unit|serving|meal|day|wash|stück)|excl?\.?(?:uding)? ?(?:vat|tax|gst|btw)?|ht|netto|zzgl\.? (?:\d+ ?% )?mwst|\+ ?(?:vat|iva))(?!\p{L})/iu;

/** The same, before it: where an auction began, and what it may reach. */
export const SECOND_LABEL =
  /(?:(?:starting|opening|reserve) (?:price|bid)|estimated?|startpreis|mise à prix)[\s:]*$/iu;

export const PRICE_LABEL =
  /(?:price|now|only|preis|jetzt|prix|prezzo|precio|preço|prijs|pris|cena|цена|[價价]格?|価格|税込|판매가)[\s:：\u2063]*$/iu;

export const BUY_NAME =
  /add-?(?:to-?|2-?)?(?:cart|basket|bag)|(?:to|in)-?(?:cart|basket)|\bbuy|\bpurchase|(?:btn|button)-(?:cart|basket)\b|(?:cart|basket)-(?:add|btn|button|submit)/;

/** The field for how many to buy. */
export const QUANTITY = /\b(?:qty|quantity|quantit[eaé]|menge|anzahl|cantidad)\b/i;

export const BUY_TEXT =
  /^(?:\W{0,3})(?:add to (?:\p{L}+ )?(?:cart|basket|bag|trolley)|buy(?: it)?(?: now)?$|pre-?order|in den (?:warenkorb|einkaufswagen)|jetzt kaufen|ajouter au panier|acheter$|(?:añadir|agregar) a(?:l| la) |comprar(?: ahora| agora)?$|adicionar (?:ao|à) |aggiungi al carrello|acquista|in (?:de |het )?winkel(?:wagen|mand)|(?:dodaj )?do koszyka|(?:přidat |vložit |pridať |vložiť )?do košík[ua]|(?:lisää )?ostoskoriin|(?:προσθήκη )?στο καλάθι|(?:додати )?(?:в|у|до) кошик|купити$|(?:dodaj )?(?:u|v) (?:košaricu|košarico|korpu)|į krepšelį|thêm vào giỏ|mua ngay|(?:tambah ke|masukkan) keranjang|[أا]ضف (?:[إا]لى ال|لل)سلة|افزودن به سبد|הוס(?:ף|פה) לסל|(?:หยิบใส่|เพิ่มลง)ตะกร้า|place (?:a )?bid|lägg i varukorg|l[æe]gg? i (?:handle)?kurv|adaug[aă] [iî]n co|kosárba|kupi(?:ti)?$|sepete ekle|(?:добавить )?в корзину|купить$|加入[購购]物|立即[購购]|カートに|장바구니)/iu;

export const SKU_LABEL =
  /(?<!\p{L})(?:sku(?: code| no| number)?|(?:product|item|part|article|art|stock|catalog(?:ue)?|cat|style|order)\.?[ -]?(?:code|number|no|nr|id|#)|(?:artikel|bestell|produkt|vare)-?(?:nummer|nr)|r[ée]f(?:[ée]rence|erencia|erência)?|c[oó]d(?:ice|igo|e)?\.?(?: d[eo]l?)? (?:articolo|article|artículo|prod\p{L}{2,5})|c[oó]d(?:ice|igo)?(?=\.?:)|n(?:um[ée]ro|º|°) (?:de l['’]|d['’]|de )?(?:article|articolo|artículo|objet|oggetto)|k[oó]d (?:produktu|zboží|towaru)|tuotenumero|cikkszám|상품 ?(?:번호|코드)|артикул|код товара|ürün kodu|商品(?:編號|编号|番号|コード)|品番|[貨货][號号])(?!\p{L})/giu;

export const GTIN_LABEL = /\b(?:gtin|ean|upc|isbn|barcode)(?:-?1[34])?\b/gi;

export const BRAND_LABEL =
  /(?<=\n)(?:brand|manufacturer|marke|hersteller|marque|marca|merk|marka|бренд|производитель|品牌|ブランド)(?=[ \u2063]?[:：\n])/giu;

/** By schema.org's word. What denies comes first, since it has the words of what affirms. */
export const STOCK_TEXTS: [string, RegExp][] = [
  [
    'OutOfStock',
    /^(?:(?:currently |temporarily )?(?:out of stock|unavailable)|(?:actuellement )?indisponible|no disponible|indisponível|niedostępny|not in stock|sold out|no longer available|ausverkauft|(?:derzeit |zurzeit )?nicht (?:mehr )?(?:auf lager|lieferbar|verfügbar)|épuisé|rupture de stock|agotado|esgotado|esaurito|non disponibile|uitverkocht|нет в наличии|在庫切れ|缺[貨货])/iu,
  ],
  ['PreOrder', /^(?:pre-?order|vorbestell|précommande)/iu],
  [
    'InStock',
    /^(?:\d+ |only \d+ left )?(?:in stock|auf lager|(?:sofort )?lieferbar|en stock|disponible$|disponibile|em estoque|op voorraad|[iî]n stoc|в наличии|在庫あり)/iu,
  ],
];

export const SORTING =
  /^(?:sort(?: by| & filter)?|sortier(?:en(?: nach)?|ung)|trier(?: par)?|ordenar(?: por)?|ordina(?: per)?|sorte(?:er|ren)(?: op)?|sortuj|сортиров\p{L}+|並び替え|排序) ?(?::|$)/iu;

/** "All prices are in CAD". */
export const CURRENCY_NOTE = /\b[Pp]ri(?:ces|x)\b[^.\n]{0,30} (?:in|en) ([A-Z]{3})\b/;
