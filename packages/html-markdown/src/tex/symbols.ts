// How TeX spells characters. KaTeX and MathJax both know these commands, and take other characters as they are.
import { splitOnWhitespace, words } from '@x/html-core/ascii';
import { gapBetween } from './pieces.js';

/** Each word is a character and the name of its command. */
function commands(list: string): Map<string, string> {
  return new Map(splitOnWhitespace(list).map((word) => [word.charAt(0), `\\${word.slice(1)}`]));
}

const SYMBOLS = /* @__PURE__ */ commands(`αalpha βbeta γgamma δdelta ϵepsilon εvarepsilon ζzeta ηeta
  θtheta ϑvartheta ιiota κkappa λlambda μmu µmu νnu ξxi πpi ϖvarpi ρrho ϱvarrho σsigma ςvarsigma τtau
  υupsilon ϕphi φvarphi χchi ψpsi ωomega ΓGamma ΔDelta ∆Delta ΘTheta ΛLambda ΞXi ΠPi ΣSigma ΥUpsilon
  ΦPhi ΨPsi ΩOmega ∑sum ∏prod ∐coprod ∫int ∬iint ∭iiint ∮oint ⋃bigcup ⋂bigcap ⨁bigoplus ⨂bigotimes
  ±pm ∓mp ×times ÷div ⋅cdot ·cdot ∘circ ∙bullet ⋆star ⊕oplus ⊗otimes ⊙odot ∪cup ∩cap ∖setminus
  ∧wedge ∨vee ¬neg ≤leq ≥geq ⩽leqslant ⩾geqslant ≠neq ≈approx ≡equiv ∼sim ≃simeq ≅cong ∝propto ≪ll
  ≫gg ≺prec ≻succ ∈in ∉notin ∋ni ⊂subset ⊃supset ⊆subseteq ⊇supseteq ⊥perp ⊤top ∥parallel ∣mid
  ⊢vdash ⊨models →to ←leftarrow ↔leftrightarrow ⇒Rightarrow ⇐Leftarrow ⇔Leftrightarrow ↦mapsto
  ⟶longrightarrow ⟹Longrightarrow ⟺Longleftrightarrow ↑uparrow ↓downarrow ∞infty ∂partial ∇nabla
  ∀forall ∃exists ∅emptyset ℏhbar ℓell ℜRe ℑIm ℵaleph ℘wp ∠angle △triangle †dagger ‡ddagger √surd
  …ldots ⋯cdots ⋮vdots ⋱ddots ′prime ⟨langle ⟩rangle 〈langle 〉rangle ⌊lfloor ⌋rfloor ⌈lceil ⌉rceil
  ‖| {{ }} ## $$ %% && __ \\backslash ~sim`);

const RESPELLED = /* @__PURE__ */ new Map([
  ['−', '-'],
  ['∗', '*'],
  ['″', '\\prime\\prime'],
  ['‴', '\\prime\\prime\\prime'],
  ['^', '\\hat{}'],
  ['°', '{}^{\\circ}'],
  ['\u00a0', '\\ '],
  ['\u2009', '\\,'],
  ['\u0338', '\\!\\!\\!/'],
]);

export const ACCENTS = /* @__PURE__ */ commands(`^hat ˆhat \u0302hat ~tilde ˜tilde \u0303tilde
  ¯overline ‾overline ―overline _overline \u0305overline ˉbar \u0304bar →vec \u20d7vec ˙dot \u0307dot
  ¨ddot \u0308ddot ˇcheck ˘breve ´acute ˊacute ˋgrave ˚mathring ⏞overbrace ︷overbrace`);
export const UNDER_ACCENTS = /* @__PURE__ */ commands(
  '_underline ‾underline ¯underline ―underline \u0332underline ⏟underbrace ︸underbrace',
);

export const FUNCTIONS = /* @__PURE__ */ words(`arccos arcsin arctan arg cos cosh cot coth csc deg
  det dim exp gcd hom inf ker lg lim liminf limsup ln log max min Pr sec sin sinh sup tan tanh`);

/** The command for each `mathvariant`. */
export const FONTS = /* @__PURE__ */ new Map([
  ['bold', '\\mathbf'],
  ['bold-italic', '\\boldsymbol'],
  ['double-struck', '\\mathbb'],
  ['script', '\\mathcal'],
  ['fraktur', '\\mathfrak'],
  ['sans-serif', '\\mathsf'],
  ['monospace', '\\mathtt'],
]);

/** Unicode has letters of their own for each font. Italics need no command. */
const STYLED: [letters: RegExp, font: string][] = [
  [/[𝐀-𝐳𝚨-𝛡𝟎-𝟗]/u, '\\mathbf'],
  [/[𝑨-𝒛𝜜-𝝕]/u, '\\boldsymbol'],
  [/[𝒜-𝔃ℬℰℱℋℐℒℳℛ]/u, '\\mathcal'],
  [/[𝔄-𝔷𝕬-𝖟ℭℌℨ]/u, '\\mathfrak'],
  [/[𝔸-𝕫𝟘-𝟡ℂℍℕℙℚℝℤ]/u, '\\mathbb'],
  [/[𝖠-𝙯]/u, '\\mathsf'],
  [/[𝙰-𝚣]/u, '\\mathtt'],
  [/[𝐀-𝟿ℎⅅ-ⅉ]/u, ''],
];

/** Normalizing would make the other form of each. */
const ITALIC_VARIANTS = /* @__PURE__ */ new Map([
  ['𝜖', 'ϵ'],
  ['𝜗', 'ϑ'],
  ['𝜙', 'ϕ'],
  ['𝜚', 'ϱ'],
  ['𝜛', 'ϖ'],
]);

/** Invisible operators, and accents that have no letter to sit on. */
const UNSEEN = /[\p{Cf}\p{Co}\p{Cc}]|[\u0300-\u0337\u0339-\u036f]/gu;

/** Characters as TeX, in a formula. */
export function mathText(text: string): string {
  let tex = '';
  let last = '';
  for (const char of text.normalize('NFC').replace(UNSEEN, '')) {
    const next = symbol(char);
    tex += gapBetween(last, next) + next;
    last = next;
  }
  return tex;
}

function symbol(char: string): string {
  const known = SYMBOLS.get(char) ?? RESPELLED.get(char);
  const font =
    known || char < '\u2100' ? undefined : STYLED.find(([letters]) => letters.test(char))?.[1];
  if (font === undefined) return known ?? char;
  const letter = ITALIC_VARIANTS.get(char) ?? char.normalize('NFKC');
  const plain = SYMBOLS.get(letter) ?? letter;
  return font ? `${font}{${plain}}` : plain;
}

const IN_TEXT = /* @__PURE__ */ new Map([
  ['\\', '\\textbackslash{}'],
  ['^', '\\textasciicircum{}'],
  ['~', '\\textasciitilde{}'],
]);

/** Words as TeX, in a formula. */
export function proseText(text: string): string {
  const shown = text.replace(/\s+/g, ' ').normalize('NFC').replace(UNSEEN, '');
  if (shown.trim() === '') return shown && '\\ ';
  return `\\text{${shown.replace(/[\\^~{}#$%&_]/g, (char) => IN_TEXT.get(char) ?? `\\${char}`)}}`;
}

/** A name of several letters, which would otherwise be set as their product. */
export function nameText(name: string): string {
  return FUNCTIONS.has(name) ? `\\${name}` : `\\mathrm{${name}}`;
}
