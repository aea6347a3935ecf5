// Gives the page a turn: while waiting, and between the slices of long work.
import { classOf } from './rules';

// Messages are neither clamped to 4 ms nor throttled in a hidden tab, as timers are, but spinning costs battery.
const SPIN_MILLISECONDS = 20;

const heldPorts = new Set<MessagePort>();

/** Older Safari collects a port that only its own listener refers to. Returns what closes the port and lets it go. */
export function holdOpen(port: MessagePort): () => void {
  heldPorts.add(port);
  return () => {
    port.close();
    heldPorts.delete(port);
  };
}

/** Asks `isDone` in each following task until it holds or throws. */
export async function pollUntil(isDone: () => boolean): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  const close = holdOpen(port1);
  const spinUntil = performance.now() + SPIN_MILLISECONDS;
  try {
    do {
      await new Promise((wake) => {
        port1.onmessage = wake;
        if (performance.now() < spinUntil || globalThis.document?.hidden) port2.postMessage(null);
        else setTimeout(wake);
      });
    } while (!isDone());
  } finally {
    close();
  }
}

export function nextTask(): Promise<void> {
  // Jest's jsdom has no messages.
  if (typeof MessageChannel === 'undefined') return new Promise((wake) => setTimeout(wake));
  return pollUntil(() => true);
}

const WAKE_MILLISECONDS = 50;

/** For WebAssembly's promises. A worker of WebKit can sleep through their end, until some other event wakes it. */
export function stayAwakeFor<Value>(promise: Promise<Value>): Promise<Value> {
  const timer = setInterval(() => {}, WAKE_MILLISECONDS);
  return promise.finally(() => clearInterval(timer));
}

/** The promise's value, or nothing if that takes longer than this. */
export function within<Value>(milliseconds: number, promise: Promise<Value>): Promise<Value | undefined> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, milliseconds);
    void promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/**
 * Calls `expire` after so many seconds, unless what it returns is called first. The seconds are counted one by one, so
 * however long a phone suspends the page, that counts as one.
 */
export function afterSecondsAwake(seconds: number, expire: () => void): () => void {
  let timer: ReturnType<typeof setTimeout>;
  const count = (left: number): void => {
    if (left > 0) timer = setTimeout(() => count(left - 1), 1000);
    else expire();
  };
  count(seconds);
  return () => clearTimeout(timer);
}

/** Long work, cut up by `yield`. A promise that it yields is awaited: see `waitFor`. */
export type Steps<Result> = Generator<Promise<unknown> | undefined, Result, unknown>;

/** For `yield*` inside steps. */
export function* waitFor<Value>(promise: Promise<Value>): Steps<Value> {
  return (yield promise) as Value;
}

/** Runs steps that yield no promise to their end, without a pause. */
export function finish<Result>(steps: Steps<Result>): Result {
  for (let step = steps.next(); ; step = steps.next()) if (step.done) return step.value;
}

// With steps of up to about 25 ms, the page is never blocked for more than 50.
const SLICE_MILLISECONDS = 25;

/**
 * Takes the first slice at once, and each further one in a task of its own. `checkWanted` is called before
 * each of those, and stops the work by throwing.
 */
export async function runInSlices<Result>(
  work: Result | Steps<Result>,
  checkWanted: () => void,
): Promise<Result> {
  if (classOf(work) !== 'Generator') return work as Result;
  const steps = work as Steps<Result>;
  let sliceEnd = performance.now() + SLICE_MILLISECONDS;
  try {
    for (let step = steps.next(); ;) {
      if (step.done) return step.value;
      const awaited = step.value && (await step.value);
      if (performance.now() > sliceEnd) {
        await nextTask();
        checkWanted();
        sliceEnd = performance.now() + SLICE_MILLISECONDS;
      }
      step = steps.next(awaited);
    }
  } finally {
    // Runs the `finally` blocks of steps that were stopped.
    steps.return(undefined as Result);
  }
}

/** As `Promise.all`, but a failure waits for the rest, so that none is still at work when their batch ends. */
export async function together<Result>(tasks: Promise<Result>[]): Promise<Result[]> {
  await Promise.allSettled(tasks);
  return Promise.all(tasks);
}
