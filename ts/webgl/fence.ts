import { contextLost } from '../core/errors';
import { pollUntil } from '../core/tasks';

/** Waits until the GPU has done all that it was given. Any question put to it before that would block the page. */
export async function caughtUp(gl: WebGL2RenderingContext): Promise<void> {
  const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
  gl.flush();
  await pollUntil(() => {
    // A context that was lost and restored in the meantime no longer knows the fence.
    const status = fence && (gl.getSyncParameter(fence, gl.SYNC_STATUS) as GLenum | null);
    if (status === null || gl.isContextLost()) throw contextLost();
    return status === gl.SIGNALED;
  });
  gl.deleteSync(fence);
}
