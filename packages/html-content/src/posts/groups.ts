// Gathers the parts of a page that one piece of a template may have made.
import { splitOnWhitespace, words } from '@x/html-core/ascii';
import { attribute } from '@x/html-core/nodes';
import type { Part } from '../layout/layout.js';
import { type Signs, Zone } from './signs.js';

const CONTAINERS = /* @__PURE__ */ words(
  'article blockquote dd div font li p pre section span table td',
);

const MAX_CLASSES = 6;
const MAX_NAME_LENGTH = 200;

/** Each group is in document order. A part is in several, since any of its names may be the one. */
export function groupsOf(signs: Signs): Iterable<Part[]> {
  const groups = new Map<string, Part[]>();
  const shapes = new Shapes();
  for (const part of signs.layout.parts) {
    const keys = shapes.add(part);
    if (!canBeBody(part, signs)) continue;
    for (const key of new Set([...keys, ...namesOf(part)])) {
      if (!groups.get(key)?.push(part)) groups.set(key, [part]);
    }
  }
  return groups.values();
}

function canBeBody(part: Part, signs: Signs): boolean {
  const { tag, parent } = part;
  if (!parent || !(CONTAINERS.has(tag) || tag.includes('-'))) return false;
  const holds = (totals: Signs['prose']) => totals.between(part.index, part.after) > 0;
  // It is a header, though it may look like the text, as the cells of a table do.
  if (holds(signs.authors) && holds(signs.dates) && !holds(signs.prose) && !holds(signs.bodies))
    return false;
  // Archives of mailing lists show each message in a <pre>.
  if (signs.isIn(tag === 'pre' ? parent : part, Zone.Quote)) return false;
  return !signs.isIn(
    part,
    Zone.Furniture | Zone.Controls | Zone.Card | Zone.Elsewhere | Zone.Link | Zone.Author,
  );
}

function namesOf({ element, tag }: Part): string[] {
  const classes = splitOnWhitespace(generalized(attribute(element, 'class')));
  const others = ['id', 'itemprop', 'data-role', 'data-testid', 'slot'].flatMap((name) => {
    const value = generalized(attribute(element, name));
    return value ? `${name}=${value}` : [];
  });
  return [...classes.slice(0, MAX_CLASSES).map((name) => `${tag}.${name}`), ...others];
}

/** The same for `post-17` and `post-18`. */
function generalized(name: string | null): string {
  return name ? name.slice(0, MAX_NAME_LENGTH).replace(/\d+/g, '0') : '';
}

/** Tells parts by their tags and classes, and by their place, for those that have no telling name. */
class Shapes {
  private readonly numbers = new Map<string, number>();
  private readonly shapes: number[] = [];
  /** How many siblings come before each part. */
  private readonly places: number[] = [];

  /** Takes the next part, and returns its keys. */
  add({ element, tag, parent, previous }: Part): string[] {
    const written = `${tag} ${generalized(attribute(element, 'class'))}`;
    const shape = this.numbers.get(written) ?? this.numbers.size;
    const place = previous ? (this.places[previous.index] ?? 0) + 1 : 0;
    this.numbers.set(written, shape);
    this.shapes.push(shape);
    this.places.push(place);
    const path = `${this.shapes[parent?.index ?? 0]}>${shape}`;
    return [`${shape}`, path, `${this.shapes[parent?.parent?.index ?? 0]}>${path}:${place}`];
  }
}
