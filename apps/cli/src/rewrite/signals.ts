// Lets a signal end the run at any moment, except while a file is being replaced.
//
// Node gives a signal to its listeners only when the event loop turns, and drops one that is still
// waiting when they are removed. So they stay from one file to the next, and the loop is made to
// turn between files.
import { constants } from 'node:os';
import { setImmediate } from 'node:timers/promises';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;
/** A larger page takes long enough to edit that a user would notice the wait. */
const MAX_QUICK_SIZE = 2 ** 20;

let isListening = false;

/** Runs `action` to its end, unless a signal came before it. One during it ends the run after it. */
export async function uninterrupted(action: () => void): Promise<void> {
  await obeySignals();
  if (!isListening) for (const signal of SIGNALS) process.on(signal, stop);
  isListening = true;
  try {
    action();
  } finally {
    await obeySignals();
  }
}

/** Call before the main thread works on a page of this size, so that no signal has to wait long. */
export async function beforeWork(size: number | null): Promise<void> {
  await obeySignals();
  if (size === null || size > MAX_QUICK_SIZE) stopListening();
}

export async function obeySignals(): Promise<void> {
  if (!isListening) return;
  // Only between two of these is the loop sure to have looked for signals.
  await setImmediate();
  await setImmediate();
}

function stopListening(): void {
  if (isListening) for (const signal of SIGNALS) process.off(signal, stop);
  isListening = false;
}

/** Dies of the signal, since only that makes a shell leave the loop or script around the command. */
function stop(signal: NodeJS.Signals): void {
  stopListening();
  try {
    process.kill(process.pid, signal);
  } finally {
    // The first process of a container survives that, and Windows lacks some signals.
    process.exit(128 + constants.signals[signal]);
  }
}
