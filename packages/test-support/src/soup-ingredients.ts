// What tag soups are made of. Each theme gathers the markup whose rules act on one another.

/** Related tags, complete pieces of markup, and fragment contexts in which they matter. */
export interface Theme {
  tags: string[];
  pieces: string[];
  contexts: string[];
}

const words = (list: string) => list.trim().split(/\s+/);

export const themes: Theme[] = [
  {
    tags: words('table table caption colgroup col tbody thead tfoot tr tr td td th form input'),
    pieces: ['<table><tr><td>', '<table><tr>', '<input type=hidden>', '<input type=HIDDEN>', ' '],
    contexts: words('table caption colgroup tbody thead tfoot tr td th'),
  },
  {
    tags: words(`a a b b big code em font i i nobr s small strike strong tt u
      p div applet marquee object button span`),
    pieces: ['<b><b><b><b>', '<b id=1>', '<b id=2>', '<a href=x>', '<i><u><s><em>', '<div><div>'],
    contexts: words('a b p div button object'),
  },
  {
    tags: words(`address article aside blockquote center details dialog dir div dl dd dt fieldset
      figcaption figure footer form h1 h2 h6 header hgroup hr li li listing main menu nav ol p p pre
      search section summary ul ruby rb rp rt rtc`),
    pieces: ['<ul><li>', '<dl><dt>', '<ruby>', '<pre>\n', '<listing>\r\n', '<pre>&#10;', '<form>'],
    contexts: words('body div form h1 li p pre ruby ul'),
  },
  {
    tags: words('select select option option optgroup hr input keygen datalist button div b'),
    pieces: [
      ...['<select><option>', '<select multiple>', '<select size=2>', '<select size=1>'],
      ...['<option selected>', '<option disabled>', '<optgroup disabled>', '<textarea></textarea>'],
    ],
    contexts: words('select option optgroup datalist'),
  },
  {
    tags: words('select selectedcontent option optgroup button i'),
    pieces: [
      '<select><button><selectedcontent></selectedcontent></button>',
      '<select><selectedcontent></selectedcontent>',
      '<selectedcontent>o</selectedcontent>',
      ...['<option>a</option>', '<option selected>b', '<option disabled>c', '<option><b>d'],
    ],
    contexts: words('div select'),
  },
  {
    tags: words('template template template form tr td col div frameset body'),
    pieces: ['<template shadowrootmode=open>', '<template><tr>', '<template></template>'],
    contexts: words('template template div'),
  },
  {
    tags: words('template div p'),
    pieces: [
      ...['<template for=x>', '<template for=x>', '<template for=y>', '<template for>'],
      ...['<?marker name="x">', "<?marker name='y'?>", '<div><?marker name="x"></div>'],
      ...['<?start name="x">', '<?start name = "y" a="1">', '<?start>', '<?end>', '<?end>'],
      ...['<?marker name=x>', '<?marker name="&#120;">', '<?marker name="x" name="x">'],
      ...['<template for=x>n</template>', '</template>'],
    ],
    contexts: words('template div body'),
  },
  {
    tags: words(`svg svg g path foreignObject foreignobject desc title clippath feblend a font
      script style image p br`),
    pieces: [
      ...['<svg viewbox="0 0 1 1">', '<svg><foreignObject>', '<font color=red>', '<![CDATA[x]]>'],
      ...['<g xlink:href=a xml:lang=b xmlns:xlink=c xmlns=d xlink:x=e>', '<![CDATA[<]]]>', '<g/>'],
    ],
    contexts: ['svg svg', 'svg path', 'svg foreignObject', 'svg desc', 'svg title', 'svg script'],
  },
  {
    tags: words('math math mi mo mn ms mtext mglyph malignmark annotation-xml mrow svg b p'),
    pieces: [
      ...['<math><mi>', '<math definitionurl=x>', '<math><annotation-xml>', '<![CDATA[x]]>'],
      '<annotation-xml encoding="text/html">',
      '<annotation-xml encoding="application/XHTML+xml">',
    ],
    contexts: ['math math', 'math mi', 'math mtext', 'math annotation-xml'],
  },
  {
    tags: words(`html head body frameset frameset frame noframes noscript base basefont bgsound
      link meta`),
    pieces: ['<html lang=a>', '<body id=b>', '<title>t</title>', '<noframes>n</noframes>', '\n'],
    contexts: words('html head body frameset noscript'),
  },
  {
    tags: words(`script style title textarea xmp iframe noembed noscript area br embed img image
      param source track wbr isindex menuitem label x-y`),
    pieces: [
      ...['<script><!--<script></script>--></script>', '<script>a<b</script>', '<!--<script>'],
      ...['<textarea>\n&amp;</textarea>', '<style>&amp;</style>', '<xmp><b></xmp>', '-->'],
      ...['</script x>', '</textarea>', '</style>', '</title>', '<plaintext>'],
    ],
    contexts: words('script style title textarea xmp iframe noembed noframes plaintext'),
  },
];

/** Text that is likely to matter: whitespace of each kind, and references right and wrong. */
export const texts = [
  ...['x', 'x', 'y z', ' ', ' ', '\n', '\r\n', '\r', '\t', '\f', ' x ', '\0', '\uFFFD', '\u00A0'],
  ...words(`é 😀 &amp; &amp &lt &notit; &notin; &nbsp; &NotEqualTilde; &nope; & &# &#x; &#32;
    &#10; &#13; &#x41; &#65 &#0; &#128; &#xD800; &#x110000; &#x1F600;`),
];

/** Comments, processing instructions and broken markup, which can stand anywhere. */
export const oddities = [
  ...['<!--c-->', '<!--c-->', '<!-->', '<!--->', '<!--a--!>', '<!--<!---->', '<!x>', '<!--\0-->'],
  ...['<?a>', '<?a b?>', '<?A-1  b??>', '<?xml v?>', '<?a:b>', '<?>', '<?a \0>', '<?a\r\nb\r>'],
  ...['<!doctype html>', '<![CDATA[x]]>', '</>', '</ x>', '< ', '<', '>', '"', '<a\0b>'],
];

export const attributes = [
  ...words(`id=1 id=2 ID=3 class="a" href='?a&copy=1&amp;b' title="<&quot;>" hidden a= =b c="\0"
    type=hidden color=red size=2 selected disabled xlink:href=x viewbox=1 /`),
  'alt="a\r\nb"',
];

export const doctypes = [
  '<!doctype html>',
  '<!DOCTYPE html SYSTEM "about:legacy-compat">',
  '<!DOCTYPE html PUBLIC "-//W3C//DTD HTML 4.01 Transitional//EN">',
  '<!DOCTYPE html PUBLIC "-//W3C//DTD HTML 4.01 Transitional//EN" "">',
  '<!DOCTYPE html PUBLIC "-//W3C//DTD HTML 4.01 Transitional//EN" "loose.dtd">',
  "<!DOCTYPE html PUBLIC '-//w3c//dtd xhtml 1.0 frameset//en' 'x'>",
  '<!DOCTYPE html PUBLIC "-//IETF//DTD HTML 2.0//EN">',
  '<!DOCTYPE svg>',
  '<!DOCTYPE html junk>',
  '<!DOCTYPE>',
];
