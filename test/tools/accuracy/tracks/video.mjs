import { spawn } from 'node:child_process';

/**
 * Decodes a video or a pattern of file names with ffmpeg, to grey frames of this size. It keeps one frame in `step`.
 * `fit` is the filter that gives a frame the size.
 */
export async function* framesOf({ path, width, height, step = 1, fit = `scale=${width}:${height}` }) {
  const filters = ['-vf', `framestep=${step},${fit}`, '-fps_mode', 'passthrough'];
  const { stdout } = spawn(
    'ffmpeg',
    ['-v', 'error', '-i', path, ...filters, '-pix_fmt', 'gray', '-f', 'rawvideo', '-'],
    {
      stdio: ['ignore', 'pipe', 'inherit'],
    },
  );
  let [data, filled] = [new Uint8Array(width * height), 0];
  for await (const chunk of stdout) {
    for (let used = 0; used < chunk.length;) {
      const count = chunk.copy(data, filled, used);
      [used, filled] = [used + count, filled + count];
      if (filled < data.length) continue;
      yield { data, width, height };
      [data, filled] = [new Uint8Array(data.length), 0];
    }
  }
}
