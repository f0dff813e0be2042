import type { Result } from './race.js';
import type { Comparison } from './report.js';
import { geometricMean, median } from './statistics.js';
import { OURS, type Race } from './suite.js';

/** The rows of a race's table. */
export function compare(race: Race, results: Result[]): Comparison[] {
  const { work, peers, method, target, meanTarget } = race;
  const unit = method === 'heap' ? 'B' : 'MB/s';
  const rows = results.flatMap(({ workload, figures }) => {
    const runsOf = (name: string) => figures[name] ?? [];
    const ranking = Object.keys(peers).sort((a, b) => median(runsOf(b)) - median(runsOf(a)));
    return ranking.map((peer) => ({
      work: `${work}, ${workload.name}`,
      against: peer,
      ours: runsOf(OURS),
      theirs: runsOf(peer),
      unit,
      target: typeof target === 'function' ? target({ workload, peer, ranking }) : target,
    }));
  });
  if (!meanTarget || results.length === 0) return rows;
  const means = Object.keys(peers).map((peer) => ({
    work: `${work}, geometric mean`,
    against: peer,
    ours: meanOfEachRun(results, OURS),
    theirs: meanOfEachRun(results, peer),
    unit,
    target: meanTarget,
  }));
  return [...rows, ...means];
}

function meanOfEachRun(results: Result[], name: string): number[] {
  const byWorkload = results.map(({ figures }) => figures[name] ?? []);
  const [first = []] = byWorkload;
  return first.map((_, run) => geometricMean(byWorkload.map((runs) => runs[run] as number)));
}
