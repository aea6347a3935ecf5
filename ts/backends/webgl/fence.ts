import { contextLost } from '../../base/errors';
import { pollUntil } from '../../base/tasks';

// Chromium's GPU process looks at its fences every 2 ms, or when it is flushed. Flushes are this far apart,
// or a twentieth of the wait so far.
const NUDGE_MILLISECONDS = 0.1;

/** Waits until the GPU has done all that it was given. Any question put to it before that would block the page. */
export async function caughtUp(gl: WebGL2RenderingContext): Promise<void> {
  const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
  gl.flush();
  const start = performance.now();
  let nextNudge = NUDGE_MILLISECONDS;
  await pollUntil(() => {
    // A context that was lost and restored in the meantime no longer knows the fence.
    const status = fence && (gl.getSyncParameter(fence, gl.SYNC_STATUS) as GLenum | null);
    if (status === null || gl.isContextLost()) throw contextLost();
    if (status === gl.SIGNALED) return true;
    const waited = performance.now() - start;
    if (waited >= nextNudge) {
      gl.flush();
      nextNudge = waited + Math.max(NUDGE_MILLISECONDS, waited / 20);
    }
    return false;
  });
  gl.deleteSync(fence);
}
