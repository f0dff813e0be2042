import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

/** Which contestant of which race a process is to be, and the inputs of each workload. */
export interface Entry {
  work: string;
  name: string;
  inputs: string[][];
}

/** `time` is answered in milliseconds for each pass, and `heap` in bytes. */
export type Request =
  | { kind: 'enter'; entry: Entry }
  | { kind: 'time'; workload: number; least: number }
  | { kind: 'heap'; workload: number };

/**
 * A process for one contestant, which sleeps between requests. Contestants that shared a heap and
 * a compiler queue would move each other's figures by half.
 */
export class Lane {
  readonly #child: ChildProcess;
  readonly #exit: Promise<unknown>;

  constructor(readonly name: string) {
    this.#child = fork(fileURLToPath(new URL('contestant.js', import.meta.url)), {
      execArgv: [...process.execArgv, '--expose-gc'],
      serialization: 'advanced',
    });
    this.#exit = once(this.#child, 'exit');
  }

  async ask(request: Request): Promise<number> {
    this.#child.send(request);
    const [answer] = await Promise.race([once(this.#child, 'message'), this.#exit.then(() => [])]);
    if (answer === undefined) throw new Error(`The process of ${this.name} failed.`);
    return answer;
  }

  async close(): Promise<void> {
    if (this.#child.connected) this.#child.disconnect();
    await this.#exit;
  }
}
