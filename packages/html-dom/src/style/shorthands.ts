// The longhands that can be read from a shorthand without knowing the grammar of its values.
import { type CSSToken, TokenType, tokensOf } from '@x/html-style/css';

interface Longhand {
  shorthand: string;
  /** Picks its own from the components of the shorthand's value. */
  pick(components: string[]): string | undefined;
}

const BOXES = {
  margin: 'margin-*',
  padding: 'padding-*',
  inset: '*',
  'border-width': 'border-*-width',
  'border-style': 'border-*-style',
  'border-color': 'border-*-color',
};

/** For each side, the components that give its value: the first that is there counts. */
const SIDES = { top: [0], right: [1, 0], bottom: [2, 0], left: [3, 1, 0] };

const IMAGE = /^[a-z-]*(?:url|gradient|image-set)\(|^none$/i;

export const LONGHANDS = new Map<string, Longhand>();

LONGHANDS.set('background-image', { shorthand: 'background', pick: imagesIn });
for (const [shorthand, pattern] of Object.entries(BOXES)) {
  for (const [side, places] of Object.entries(SIDES)) {
    const pick = (components: string[]) => places.map((place) => components[place]).find(Boolean);
    LONGHANDS.set(pattern.replace('*', side), { shorthand, pick });
  }
}

/** What a shorthand's value says of one longhand. With `var()` that is not known yet. */
export function valueIn(text: string, { pick }: Longhand): string {
  const tokens = [...tokensOf(text)];
  const isVariable = ([type, name]: CSSToken) =>
    type === TokenType.Function && /^var\($/i.test(name);
  return tokens.some(isVariable) ? '' : (pick(componentsOf(tokens)) ?? '');
}

/** The parts between whitespace. A function is one, and so is a comma between layers. */
function componentsOf(tokens: CSSToken[]): string[] {
  const components = [''];
  let depth = 0;
  for (const [type, text] of tokens) {
    if (depth === 0 && type === TokenType.Whitespace) components.push('');
    else if (depth === 0 && type === TokenType.Comma) components.push(',', '');
    else components[components.length - 1] += text;
    if (type === TokenType.Function || type === TokenType.OpenParen) depth++;
    if (type === TokenType.CloseParen && --depth === 0) components.push('');
  }
  return components.filter(Boolean);
}

function imagesIn(components: string[]): string {
  const images = ['initial'];
  for (const component of components) {
    if (component === ',') images.push('initial');
    else if (IMAGE.test(component)) images[images.length - 1] = component;
  }
  return images.join(', ');
}
