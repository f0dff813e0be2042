import { LimitError } from '@x/html-tokenizer';
import type { Limits } from '../options.js';

/** Counts what a parse spends against its limits. */
export class Budget {
  readonly maxDepth: number;
  private readonly maxNodes: number;
  private readonly maxClonedLength: number;
  private nodes = 0;
  private clonedLength = 0;

  constructor(limits: Limits | undefined) {
    this.maxDepth = checked('maxDepth', limits?.maxDepth ?? 10_000);
    this.maxNodes = checked('maxNodes', limits?.maxNodes ?? 5_000_000);
    this.maxClonedLength = checked('maxClonedLength', limits?.maxClonedLength ?? 1024 * 1024);
  }

  spendNode(): void {
    if (++this.nodes > this.maxNodes) this.refuseNodes();
  }

  /** Counts copied markup. The allowance grows with `offset`, so a long page is no worse off. */
  spendCloned(length: number, offset: number): void {
    this.spendRework(length, offset, 'copy too much markup');
  }

  /** Counts nodes visited in search of a `<template for>` marker, from the same allowance. */
  spendSearched(nodes: number, offset: number): void {
    this.spendRework(nodes, offset, 'search too far for <template for> markers');
  }

  refuseDepth(offset: number): never {
    const problem = `Elements are nested too deeply at offset ${offset}`;
    throw new LimitError(problem, 'maxDepth', this.maxDepth);
  }

  private refuseNodes(): never {
    throw new LimitError('The tree has too many nodes', 'maxNodes', this.maxNodes);
  }

  private spendRework(amount: number, offset: number, work: string): void {
    this.clonedLength += amount;
    if (this.clonedLength <= this.maxClonedLength + offset) return;
    const problem = `By offset ${offset}, the page makes the parser ${work}`;
    throw new LimitError(problem, 'maxClonedLength', this.maxClonedLength);
  }
}

function checked(name: keyof Limits, value: number): number {
  if (typeof value === 'number' && value >= 0) return value;
  throw new TypeError(`options.limits.${name} must be a number from 0 to Infinity.`);
}
