// Where an outline puts its lines.
import type { ChildNode } from '@x/html-ast';

export interface Lines {
  /** Begins a line, which is about `node`. */
  add(text: string, node: ChildNode): void;
  extend(text: string): void;
}

/** Keeps them, to say where two outlines differ. */
export class LineList implements Lines {
  readonly lines: string[] = [];
  readonly nodes: ChildNode[] = [];

  add(text: string, node: ChildNode): void {
    this.lines.push(text);
    this.nodes.push(node);
  }

  extend(text: string): void {
    this.lines[this.lines.length - 1] += text;
  }
}

/** Keeps 64 bits, which say only whether two outlines differ. A list takes as much room as the tree. */
export class Digest implements Lines {
  private low = 1;
  private high = 2;

  add(text: string): void {
    // No character has this code.
    this.mix(0x10000);
    this.extend(text);
  }

  extend(text: string): void {
    for (let at = 0; at < text.length; at++) this.mix(text.charCodeAt(at));
  }

  equals({ low, high }: Digest): boolean {
    return this.low === low && this.high === high;
  }

  /** The factors are large odd numbers, and the shifts carry high bits down. */
  private mix(code: number): void {
    this.low = Math.imul(this.low ^ (this.low >>> 15) ^ code, 0x85ebca6b);
    this.high = Math.imul(this.high ^ (this.high >>> 13) ^ code, 0xc2b2ae35);
  }
}
