import { Lane } from './lane.js';
import { median } from './statistics.js';
import { contestantsOf, type Race, type Settings, type Workload } from './suite.js';
import { inTurn, needsTurn } from './timing.js';

/** What a race found on one workload. */
export interface Result {
  workload: Workload;
  /** Each contestant's figure in each run: MB/s, or bytes of heap for each byte of input. */
  figures: Record<string, number[]>;
}

/** Takes one answer, in milliseconds or bytes, of a contestant on a workload. */
type Keep = (name: string, workload: Workload, answer: number) => void;

const RUNS = 3;
/** In milliseconds. A turn is long enough to meet the collections that its own garbage causes. */
const PACE = { warmUp: 3000, turn: 80 };
const QUICK_PACE = { warmUp: 0, turn: 0 };

/**
 * Runs a race several times, always in new processes: what V8 decides to inline, or to allocate in
 * the old generation, differs between processes far more than between the turns of one.
 */
export async function runRace(race: Race, settings: Settings): Promise<Result[]> {
  const workloads = (await race.workloads(settings)).filter((each) => sizeOf(each) > 0);
  if (workloads.length === 0) return [];
  const names = Object.keys(contestantsOf(race));
  const results: Result[] = workloads.map((workload) => ({
    workload,
    figures: Object.fromEntries(names.map((name) => [name, []])),
  }));
  const keep: Keep = (name, workload, answer) => {
    const figure =
      race.method === 'heap' ? answer / sizeOf(workload) : sizeOf(workload) / 1000 / answer;
    results[workloads.indexOf(workload)]?.figures[name]?.push(figure);
  };
  const runs = settings.runs ?? (settings.quick ? 1 : (race.runs ?? RUNS));
  const pace = settings.quick ? QUICK_PACE : { ...PACE, warmUp: race.warmUp ?? PACE.warmUp };
  for (let run = 0; run < runs; run++) {
    const heat = { race, names: inTurn(names, run), workloads };
    if (race.method === 'cold') await runCold(heat, keep);
    else if (race.method === 'heap') await runHeap(heat, keep);
    else await runWarm(heat, keep, pace);
  }
  return results;
}

/** The bytes of all the inputs, as UTF-8. */
export function sizeOf({ inputs }: Workload): number {
  return inputs.reduce((sum, input) => sum + Buffer.byteLength(input), 0);
}

/** Contestants and workloads that are measured together. */
interface Heat {
  race: Race;
  names: string[];
  workloads: Workload[];
}

/** Everyone warms up on all the workloads. Then they take turns, and the median turn counts. */
function runWarm(heat: Heat, keep: Keep, pace: typeof PACE): Promise<void> {
  const { workloads } = heat;
  const enough = pace.warmUp / 10;
  return withLanes(heat, async (lanes) => {
    for (const workload of workloads.keys()) {
      const least = pace.warmUp / workloads.length;
      for (const lane of lanes) await lane.ask({ kind: 'time', workload, least });
    }
    for (const [index, workload] of workloads.entries()) {
      const timed = lanes.map((lane) => ({ lane, times: [] as number[] }));
      for (
        let due = timed;
        due.length > 0;
        due = due.filter(({ times }) => needsTurn(times, enough))
      ) {
        for (const { lane, times } of due) {
          times.push(await lane.ask({ kind: 'time', workload: index, least: pace.turn }));
        }
      }
      for (const { lane, times } of timed) keep(lane.name, workload, median(times));
    }
  });
}

/** One pass, in a process that has done nothing else. It ends before the next one starts. */
async function runCold({ race, names, workloads }: Heat, keep: Keep): Promise<void> {
  for (const workload of workloads) {
    for (const name of names) {
      await withLanes({ race, names: [name], workloads: [workload] }, async (lanes) => {
        for (const lane of lanes) {
          keep(name, workload, await lane.ask({ kind: 'time', workload: 0, least: 0 }));
        }
      });
    }
  }
}

function runHeap(heat: Heat, keep: Keep): Promise<void> {
  return withLanes(heat, async (lanes) => {
    for (const [index, workload] of heat.workloads.entries()) {
      for (const lane of lanes) {
        keep(lane.name, workload, await lane.ask({ kind: 'heap', workload: index }));
      }
    }
  });
}

async function withLanes(
  { race: { work }, names, workloads }: Heat,
  use: (lanes: Lane[]) => Promise<void>,
): Promise<void> {
  const inputs = workloads.map((workload) => workload.inputs);
  const lanes = names.map((name) => new Lane(name));
  try {
    await Promise.all(
      lanes.map((lane) => lane.ask({ kind: 'enter', entry: { work, name: lane.name, inputs } })),
    );
    await use(lanes);
  } finally {
    await Promise.all(lanes.map((lane) => lane.close()));
  }
}
