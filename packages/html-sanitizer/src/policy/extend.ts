import type { AttributeLists, Settings } from './config.js';

/**
 * Lists are joined, and any other setting takes the place of the base's. The policies that can be
 * extended list only what they keep, and a list of what to remove outranks that.
 */
export function extend(base: Settings, own: Settings): Settings {
  // To allow `class` itself, everywhere or on an element, lifts the base's limits on its value.
  const classes = [...(base.classes ?? [])].filter(
    ([name]) => ![own, own.elements?.get(name)].some((lists) => lists?.attributes?.has('class')),
  );
  return {
    ...base,
    ...own,
    ...joinLists(base, own),
    elements: merge(base.elements, own.elements, joinLists),
    processingInstructions: union(base.processingInstructions, own.processingInstructions),
    styles:
      base.styles && own.styles ? union(base.styles, own.styles) : (base.styles ?? own.styles),
    classes: merge(new Map(classes), own.classes, union),
    forcedAttributes: merge(
      base.forcedAttributes,
      own.forcedAttributes,
      (first, second) => new Map([...first, ...second]),
    ),
  };
}

/** Undefined stands for a list that was not given, which is not the same as an empty one. */
export function joinLists(first: AttributeLists, second: AttributeLists): AttributeLists {
  const join = (key: keyof AttributeLists) =>
    first[key] && second[key] ? union(first[key], second[key]) : (first[key] ?? second[key]);
  return { attributes: join('attributes'), removeAttributes: join('removeAttributes') };
}

function union(first: Iterable<string> = [], second: Iterable<string> = []): ReadonlySet<string> {
  return new Set([...first, ...second]);
}

function merge<Value>(
  first: ReadonlyMap<string, Value> | undefined,
  second: ReadonlyMap<string, Value> | undefined,
  join: (first: Value, second: Value) => Value,
): Map<string, Value> {
  const merged = new Map(first);
  for (const [key, value] of second ?? []) {
    const earlier = merged.get(key);
    merged.set(key, earlier === undefined ? value : join(earlier, value));
  }
  return merged;
}
