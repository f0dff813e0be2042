import type { Random } from './random.js';
import { attributes, doctypes, oddities, type Theme, texts, themes } from './soup-ingredients.js';

/** Markup to parse, as a fragment if it has a context. */
export interface Sample {
  input: string;
  context?: string | undefined;
  /** For fragments only, as Chromium's DOMParser always has scripting off. */
  scripting?: boolean;
}

/**
 * A random document or fragment. It keeps mostly to a few themes, because tags drawn evenly from
 * all of HTML would seldom meet the ones they have rules about.
 */
export function makeSoup(random: Random): Sample {
  const chosen = Array.from({ length: random.between(1, 3) }, () => random.pick(themes));
  const pickTheme = () => random.pick(random.chance(0.9) ? chosen : themes);
  const opened: string[] = [];
  let input = '';
  for (let left = random.between(2, random.pick([8, 20, 50])); left > 0; left--) {
    input += makePiece(random, pickTheme(), opened);
  }
  // The end of input has a rule in every tokenizer state.
  if (random.chance(0.1)) input = input.slice(0, -random.between(1, 8));
  if (random.chance(0.4)) {
    const context = random.pick(pickTheme().contexts);
    // Chromium parses a template's contents in a document of their own, where scripting is off.
    return { input, context, scripting: random.chance(0.2) && context !== 'template' };
  }
  return { input: random.pick(['', '<!doctype html>', random.pick(doctypes)]) + input };
}

/** A tag, some text or another small piece of markup. Start tags add their name to `opened`. */
export function makePiece(random: Random, theme: Theme, opened: string[] = []): string {
  const kind = random.below(100);
  if (kind < 16) return random.pick(texts);
  if (kind < 21) return random.pick(oddities);
  if (kind < 42) return random.pick(theme.pieces);
  if (kind < 65) {
    return `</${random.pick(opened.length > 0 && random.chance(0.5) ? opened : theme.tags)}>`;
  }
  const name = random.pick(theme.tags);
  opened.push(name);
  let tag = random.chance(0.05) ? name.toUpperCase() : name;
  while (random.chance(0.15)) tag += ` ${random.pick(attributes)}`;
  return `<${tag}${random.chance(0.05) ? '/' : ''}>`;
}
