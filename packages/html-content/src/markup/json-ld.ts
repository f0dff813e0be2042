// Reads schema.org data from JSON-LD. https://www.w3.org/TR/json-ld11/
import { words } from '@x/html-core/ascii';
import { decodeHTMLStrict } from 'entities/decode';
import { tidy } from './strings.js';
import { Literal, Thing } from './thing.js';

type JsonObject = Record<string, unknown>;

/** `JSON.stringify` and `structuredClone` recurse, and overflow the stack on a deep value. */
const MAX_DEPTH = 256;

/** Where a plain string may be the `@id` of a thing. Elsewhere, as in `url`, it is only a URL. */
const REFERENCES = /* @__PURE__ */ words('author brand creator mainEntity offers publisher');

/** The value of a script, or undefined if it is broken or too deep. It does not hold the page. */
export function parseJsonLd(script: string): object | undefined {
  // Whatever is around the value is a comment or a CDATA section, meant for old browsers.
  const bare = script.replace('<![CDATA[', '').replace(/\]\]>[\s*/]{0,100}$/, '');
  const start = bare.search(/[[{]/);
  const json = bare.slice(start, Math.max(bare.lastIndexOf(']'), bare.lastIndexOf('}')) + 1);
  if (start === -1 || !/^[\s/*<!-]*$/.test(bare.slice(0, start))) return undefined;
  // Templates often leave line breaks in strings.
  const value = parseJson(json) ?? parseJson(json.replace(/[\t\n\r]/g, ' '));
  return value && isShallow(value) ? value : undefined;
}

function parseJson(json: string): object | undefined {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

function isShallow(value: object): boolean {
  let level = [value];
  for (let depth = 0; depth < MAX_DEPTH && level.length > 0; depth++) {
    level = level.flatMap((each) => Object.values(each).filter(isContainer));
  }
  return level.length === 0;
}

/** A value that is still to read, and the thing that has it as a property, if one does. */
interface Pending {
  value: unknown;
  owner: Thing | null;
  property: string;
}

/** The things at the top of the scripts and of their `@graph`s. Nodes with one `@id` are one thing. */
export function thingsOfJsonLd(scripts: unknown[]): Thing[] {
  const tops = new Set<Thing>();
  const byId = new Map<string, Thing>();
  const links: Pending[] = [];
  // Level by level, so that what a node says of itself comes before what a mention of it says.
  const pending: Pending[] = [{ value: scripts, owner: null, property: '' }];
  for (const { value, owner, property } of pending) {
    for (const member of membersOf(value)) {
      if (!isObject(member)) {
        links.push({ value: member, owner, property });
        continue;
      }
      const thing = thingFor(member, byId);
      if (owner) links.push({ value: thing, owner, property });
      else tops.add(thing);
      for (const [key, inner] of Object.entries(member)) {
        if (key === '@graph' || key === '@included') {
          pending.push({ value: inner, owner: null, property: '' });
        } else if (!key.startsWith('@')) {
          pending.push({ value: inner, owner: thing, property: key });
        }
      }
    }
  }
  for (const { value, owner, property } of links) {
    const known = typeof value === 'string' && REFERENCES.has(property) && byId.get(value);
    owner?.add(property, value instanceof Thing ? value : known || literalOf(value));
  }
  return [...tops];
}

/** The nodes and plain values in a value, out of their arrays, lists, sets and value objects. */
function membersOf(value: unknown): unknown[] {
  const members: unknown[] = [];
  const pending = [value];
  while (pending.length > 0) {
    const next = pending.pop();
    const inner = isObject(next) ? (next['@list'] ?? next['@set'] ?? next['@value']) : undefined;
    if (inner !== undefined) pending.push(inner);
    else if (Array.isArray(next)) for (const item of next.toReversed()) pending.push(item);
    else if (next !== null && next !== undefined) members.push(next);
  }
  return members;
}

function thingFor(node: JsonObject, byId: Map<string, Thing>): Thing {
  const id = typeof node['@id'] === 'string' ? node['@id'] : '';
  const thing = byId.get(id) ?? new Thing(id || null);
  if (id) byId.set(id, thing);
  // The context of schema.org makes `type` another name for `@type`.
  for (const type of membersOf(node['@type'] ?? node.type)) {
    if (typeof type === 'string') thing.addType(type);
  }
  return thing;
}

/** Many sites escape the text for HTML, though nothing decodes it in a script. */
function literalOf(value: unknown): Literal {
  return new Literal(() => tidy(decodeHTMLStrict(String(value))));
}

function isContainer(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

function isObject(value: unknown): value is JsonObject {
  return isContainer(value) && !Array.isArray(value);
}
