import type { JsonNode, SimpleNode } from './json.js';

/** An object or array whose members are being written. */
interface Level {
  /** Null for an array. */
  keys: string[] | null;
  values: unknown[];
  next: number;
}

/** Writes either JSON form of a tree at any depth, where `JSON.stringify` overflows the stack. */
export function stringifyJson(value: JsonNode | SimpleNode): string {
  const levels: Level[] = [];
  let json = begin(value, levels);
  for (let level = levels.at(-1); level !== undefined; level = levels.at(-1)) {
    const { keys, values } = level;
    const index = level.next++;
    if (index === values.length) {
      json += keys === null ? ']' : '}';
      levels.pop();
      continue;
    }
    if (index > 0) json += ',';
    if (keys !== null) json += `${JSON.stringify(keys[index])}:`;
    json += begin(values[index], levels);
  }
  return json;
}

/** Returns a whole plain value, or the opening bracket of one whose members are yet to come. */
function begin(value: unknown, levels: Level[]): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value) ?? 'null';
  if (Array.isArray(value)) {
    levels.push({ keys: null, values: value, next: 0 });
    return '[';
  }
  // Following `parent` would never end.
  if ('parent' in value) throw new TypeError('Convert the node with toJson() or toSimple() first.');
  levels.push({ keys: Object.keys(value), values: Object.values(value), next: 0 });
  return '{';
}
