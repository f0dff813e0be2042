import { Role } from './roles.js';

/** A start tag that has had no end tag. */
export interface OpenTag {
  name: string;
  role: Role;
  depth: number;
  outer: OpenTag;
  /** The nearest outer tag of the same name, once this one is in the index. */
  namesake: OpenTag | undefined;
  // The depth of the innermost tag with each of three roles, this one included.
  special: number;
  scopeBoundary: number;
  tableBoundary: number;
}

/** As deep as a tree may be. Past it the outer half is forgotten, so that memory stays bounded. */
const MAX_DEPTH = 10_000;

/** A longer name may be a view into its chunk, and would keep that in memory. */
const MAX_NAME_LENGTH = 12;

/** The open tags, as a stack that needs no search. */
export class OpenTags {
  current = outermost();
  /** The innermost tag of each name, up to `indexedDepth`. Well-nested markup never asks for it. */
  private readonly index = new Map<string, OpenTag>();
  private indexedDepth = 0;

  push(name: string, role: Role): void {
    if (this.current.depth === MAX_DEPTH) this.forgetOuterHalf();
    const outer = this.current;
    const depth = outer.depth + 1;
    this.current = {
      name: shortened(name),
      role,
      depth,
      outer,
      namesake: undefined,
      special: role & Role.Special ? depth : outer.special,
      scopeBoundary: role & Role.ScopeBoundary ? depth : outer.scopeBoundary,
      tableBoundary: role & Role.TableBoundary ? depth : outer.tableBoundary,
    };
  }

  pop(): void {
    const { name, depth, outer, namesake } = this.current;
    this.current = outer;
    if (depth > this.indexedDepth) return;
    this.indexedDepth--;
    if (namesake === undefined) this.index.delete(name);
    else this.index.set(name, namesake);
  }

  /** Pops all that is deeper than `depth`. */
  popTo(depth: number): void {
    while (this.current.depth > depth) this.pop();
  }

  innermost(name: string): OpenTag | undefined {
    const key = shortened(name);
    if (this.current.name === key) return this.current;
    for (const tag of this.deeperThan(this.indexedDepth)) {
      tag.namesake = this.index.get(tag.name);
      this.index.set(tag.name, tag);
    }
    this.indexedDepth = this.current.depth;
    return this.index.get(key);
  }

  private forgetOuterHalf(): void {
    const kept = this.deeperThan(MAX_DEPTH / 2);
    this.popTo(0);
    for (const { name, role } of kept) this.push(name, role);
  }

  /** Outermost first. */
  private deeperThan(depth: number): OpenTag[] {
    const tags: OpenTag[] = [];
    for (let tag = this.current; tag.depth > depth; tag = tag.outer) tags.push(tag);
    return tags.reverse();
  }
}

/** Stands for the document. Nothing asks for what is around it. */
function outermost(): OpenTag {
  return {
    name: '',
    role: Role.None,
    depth: 0,
    outer: null as never,
    namesake: undefined,
    special: 0,
    scopeBoundary: 0,
    tableBoundary: 0,
  };
}

function shortened(name: string): string {
  if (name.length <= MAX_NAME_LENGTH) return name;
  return name.slice(0, MAX_NAME_LENGTH / 2) + name.slice(-MAX_NAME_LENGTH / 2);
}
