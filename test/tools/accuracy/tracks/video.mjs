import { spawn } from 'node:child_process';

/** Decodes a video with ffmpeg, to grey frames of this size. */
export async function* framesOf(path, { width, height }) {
  const format = ['-vf', `scale=${width}:${height}`, '-pix_fmt', 'gray', '-f', 'rawvideo'];
  const { stdout } = spawn('ffmpeg', ['-v', 'error', '-i', path, ...format, '-'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  let rest = Buffer.alloc(0);
  for await (const chunk of stdout) {
    rest = Buffer.concat([rest, chunk]);
    for (; rest.length >= width * height; rest = rest.subarray(width * height))
      yield { data: new Uint8Array(rest.subarray(0, width * height)), width, height };
  }
}
