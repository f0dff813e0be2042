import { type Contestant, race } from './race.js';
import { type Comparison, megabytesPerSecond } from './report.js';

/** Races two passes over the same bytes, and gives their speeds as part of a comparison. */
export function duel(
  bytes: number,
  contestants: { ours: Contestant; theirs: Contestant },
): Pick<Comparison, 'ours' | 'theirs' | 'unit'> {
  const { ours, theirs } = race(contestants);
  return {
    ours: megabytesPerSecond(bytes, ours),
    theirs: megabytesPerSecond(bytes, theirs),
    unit: 'MB/s',
  };
}
