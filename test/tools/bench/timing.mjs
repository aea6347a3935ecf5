// Runs in Node and in pages.

export function median(values) {
  return [...values].sort((a, b) => a - b)[values.length >> 1];
}

export function geometricMean(values) {
  return Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
}

export async function elapsed(call) {
  const start = performance.now();
  await call();
  return performance.now() - start;
}

/** Makes a contender of a call: a function that runs it for a turn, and gives the mean milliseconds. */
export function timed(call) {
  return async (turn) => {
    const start = performance.now();
    let calls = 0;
    let elapsed;
    do {
      await call();
      calls++;
      elapsed = performance.now() - start;
    } while (elapsed < turn);
    return elapsed / calls;
  };
}

/** Gives the contenders turns in rotation, so that all meet the same noise, and returns each one's median. */
export async function race(contenders, { rounds = 11, turn = 15, warmUp = 150 } = {}) {
  const entries = Object.entries(contenders).map(([name, run]) => ({ name, run, times: [] }));
  for (const { run, times } of entries) {
    // A call that outlasts the warm-up has had its code optimised by then, so it counts as a round.
    const first = await run(warmUp);
    if (first > 2 * warmUp) times.push(first);
  }
  for (let round = 0; round < rounds; round++) {
    for (const { run, times } of entries) if (times.length <= round) times.push(await run(turn));
  }
  return Object.fromEntries(entries.map(({ name, times }) => [name, median(times)]));
}
