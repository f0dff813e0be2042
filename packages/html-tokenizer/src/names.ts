// Tag and attribute names repeat endlessly, so each is made once and then looked up. That saves
// cutting it out, changing its case and collecting it as garbage. The result is also interned: it
// compares by identity, and does not keep its page in memory.
import { asciiLowerCase } from '@x/html-core/ascii';
import { codeAt, interned } from '@x/html-core/engine';
import { Char, type CharClass, isIn } from './characters.js';
import { type Input, replaceNulls } from './input.js';

/** What usual names are made of, in either case. None of these characters ends a name. */
const ALPHABET = 'abcdefghijklmnopqrstuvwxyz-0123456789:_.@';
const IN_ALPHABET = /^[\w:.@-]+$/;

/** The usual names seen so far form a trie, so that finding a name's end also finds the name. */
const enum Trie {
  /** Where a name goes, and stays, once no known name begins like it. */
  DeadEnd = 0,
  Root = 1,
  /** A node has an edge for each place in the alphabet, which count from 1. */
  Edges = 42,
  /** The trie is emptied at this many nodes, which bounds its memory. */
  MaxNodes = 4096,
  MaxNameLength = 64,
}

const PLACES = /* @__PURE__ */ Uint8Array.from(
  { length: Char.FirstNonAscii },
  (_, char) => ALPHABET.indexOf(String.fromCharCode(char).toLowerCase()) + 1,
);

/** The node that each edge leads to. */
const edges = /* @__PURE__ */ new Uint16Array(Trie.MaxNodes * Trie.Edges);
/** For each node, the name that ends there, or an empty string. */
const names = ['', ''];

/**
 * Consumes the characters of the alphabet from `start` on, of which the caller has read the first,
 * and sets `afterName` to the next. Returns the known name that they spell, or an empty string.
 * A character outside the alphabet has to follow in this chunk.
 */
export function readKnownName(input: Input, start: number, first: number): string {
  const { chunk } = input;
  let node = Trie.Root;
  let index = start;
  let char = first;
  // Where to stop does not depend on the trie, so the processor need not wait for its memory.
  while (char < Char.FirstNonAscii && PLACES[char] !== 0) {
    node = edges[node * Trie.Edges + (PLACES[char] as number)] as number;
    char = codeAt(chunk, ++index);
  }
  input.index = index;
  input.afterName = char;
  return names[node] as string;
}

/**
 * Reads on to the end of the name that began at the mark, and returns it in lower case.
 * Returns null if the chunk ends first.
 */
export function readName(input: Input, ends: CharClass): string | null {
  if (input.index === input.mark && input.index < input.lastGreaterThan) {
    const known = readKnownName(input, input.index, input.peek());
    if (known !== '' && isIn(input.afterName, ends)) return known;
  }
  if (!input.skipUntil(ends)) return null;
  const name = cutName(input);
  if (name.length > Trie.MaxNameLength) return name;
  return IN_ALPHABET.test(name) ? learn(name) : interned(name);
}

/** The name from the mark to the next character, without the trie. */
export function cutName(input: Input): string {
  const name = input.raw(input.index);
  return /[A-Z\0]/.test(name) ? replaceNulls(asciiLowerCase(name)) : name;
}

function learn(name: string): string {
  if (names.length + name.length > Trie.MaxNodes) {
    edges.fill(Trie.DeadEnd);
    names.length = Trie.Root + 1;
  }
  let node = Trie.Root;
  for (let i = 0; i < name.length; i++) {
    const edge = node * Trie.Edges + (PLACES[codeAt(name, i)] as number);
    edges[edge] ||= names.push('') - 1;
    node = edges[edge] as number;
  }
  names[node] ||= interned(name);
  return names[node] as string;
}
