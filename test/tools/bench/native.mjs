import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { decode, encode } from '../../support/wire.mjs';

/** Native OpenCV, in a Python process that works only while it has the turn. */
export function startNative(python) {
  const child = spawn(python, [fileURLToPath(new URL('native.py', import.meta.url))], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const replies = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const ask = async (request) => {
    child.stdin.write(`${encode(request)}\n`);
    return decode((await replies.next()).value);
  };
  return {
    /** `boxing`, where the job gives keypoints, times the making of their Python objects alone. */
    async enter(job, inputs) {
      const { answer, hasBoxing } = await ask({ job, inputs });
      const timer = (part) => (turn) => ask({ part, turn });
      return { check: () => answer, turn: timer('run'), boxing: hasBoxing && timer('boxing') };
    },
    close: () => child.stdin.end(),
  };
}
