// Messages are neither clamped to 4 ms nor throttled in a hidden tab, as timers are, but spinning costs battery.
const SPIN_MILLISECONDS = 20;

/** Asks `isDone` in each following task until it holds or throws. */
export async function pollUntil(isDone: () => boolean): Promise<void> {
  const { port1, port2 } = new MessageChannel();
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
    port1.close();
  }
}

export function nextTask(): Promise<void> {
  return pollUntil(() => true);
}
