import type { JsonNode, SimpleNode } from './json.js';

/** Short pieces take ten times the memory of their text, so they are joined as they come. */
const PIECES_PER_BLOCK = 8192;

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
  const blocks: string[] = [];
  const pieces = [begin(value, levels)];
  for (let level = levels.at(-1); level !== undefined; level = levels.at(-1)) {
    if (pieces.length > PIECES_PER_BLOCK) blocks.push(pieces.splice(0).join(''));
    const { keys, values } = level;
    const index = level.next++;
    if (index === values.length) {
      pieces.push(keys === null ? ']' : '}');
      levels.pop();
      continue;
    }
    if (index > 0) pieces.push(',');
    if (keys !== null) pieces.push(JSON.stringify(keys[index]), ':');
    pieces.push(begin(values[index], levels));
  }
  return blocks.join('') + pieces.join('');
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
