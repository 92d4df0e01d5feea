export interface Timed {
  readonly seconds: number;
  readonly checksum: string;
}

type Trial = () => Promise<Timed>;

/**
 * The median time of each of two trials. They take turns, so that a busy spell or a warming cache falls on both.
 * Throws if a trial does not do the same work every time.
 */
export async function sideBySide(rounds: number, first: Trial, second: Trial): Promise<[Timed, Timed]> {
  const firsts: Timed[] = [];
  const seconds: Timed[] = [];
  for (let round = 0; round < rounds; round++) {
    firsts.push(await first());
    seconds.push(await second());
  }
  return [medianOf(firsts), medianOf(seconds)];
}

export function medianOf(runs: readonly Timed[]): Timed {
  assertSameWork(...runs);
  const median = runs.toSorted((a, b) => a.seconds - b.seconds)[Math.floor(runs.length / 2)];
  if (median === undefined) throw new RangeError("A median needs at least one run.");
  return median;
}

export function assertSameWork(...runs: readonly Timed[]): void {
  const checksums = new Set(runs.map(({ checksum }) => checksum));
  if (checksums.size > 1) {
    throw new Error(`Runs that should do the same work gave the checksums ${[...checksums].join(", ")}.`);
  }
}

export async function secondsOf(work: () => unknown): Promise<number> {
  const started = performance.now();
  await work();
  return (performance.now() - started) / 1000;
}
