import { checkLimit, DEFAULT_MAX_ATTRIBUTES } from '@x/html-core/limits';
import { LimitError } from '@x/html-tokenizer';
import type { Limits } from '../options.js';

/** Counts what a parse spends against its limits. */
export class Budget {
  readonly maxDepth: number;
  readonly maxAttributes: number;
  private readonly maxNodes: number;
  private readonly maxClonedLength: number;
  private nodes = 0;
  private attributes = 0;
  private clonedLength = 0;

  constructor(limits: Limits | undefined) {
    this.maxDepth = checkLimit('maxDepth', limits?.maxDepth ?? 10_000);
    this.maxNodes = checkLimit('maxNodes', limits?.maxNodes ?? 5_000_000);
    this.maxAttributes = checkLimit(
      'maxAttributes',
      limits?.maxAttributes ?? DEFAULT_MAX_ATTRIBUTES,
    );
    this.maxClonedLength = checkLimit('maxClonedLength', limits?.maxClonedLength ?? 1024 * 1024);
  }

  spendNode(): void {
    if (++this.nodes > this.maxNodes) this.refuseNodes();
  }

  spendAttributes(count: number): void {
    this.attributes += count;
    if (this.attributes > this.maxAttributes) this.refuseAttributes();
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

  private refuseAttributes(): never {
    throw new LimitError('The tree has too many attributes', 'maxAttributes', this.maxAttributes);
  }

  private spendRework(amount: number, offset: number, work: string): void {
    this.clonedLength += amount;
    if (this.clonedLength <= this.maxClonedLength + offset) return;
    const problem = `By offset ${offset}, the page makes the parser ${work}`;
    throw new LimitError(problem, 'maxClonedLength', this.maxClonedLength);
  }
}
