import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

/** Native OpenCV, in a Python process that works only while it has the turn. */
export function startNative(python, cascadeFiles) {
  const child = spawn(python, [fileURLToPath(new URL('native.py', import.meta.url))], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const replies = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const ask = async (request) => {
    child.stdin.write(`${JSON.stringify(request)}\n`);
    return JSON.parse((await replies.next()).value);
  };
  return {
    /** Returns a contender, or nothing where native.py lacks the job. */
    async prepare(job, { rgba: { data, width, height } }) {
      const hasJob = await ask({
        job,
        width,
        height,
        rgba: Buffer.from(data).toString('base64'),
        cascadeFiles,
      });
      return hasJob ? (turn) => ask({ turn }) : undefined;
    },
    close: () => child.stdin.end(),
  };
}
