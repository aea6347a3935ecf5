// Whether a video element can be drawn. Its own word is not enough: Chromium says 'loadeddata' and Safari
// says 'seeked' before there is a frame, and both then draw nothing. And a frame can be shown before `readyState` says so.

const HAVE_METADATA = 1;
const HAVE_CURRENT_DATA = 2;
// A faint pixel, which any frame replaces, even a transparent one. Brave flips the low bits of what is read.
const FAINT_ALPHA = 5;
const NOISE = 2;

/** For each video, the state in which it was last seen to have a frame. */
const confirmed = new WeakMap<HTMLVideoElement, unknown[]>();
let scratch: CanvasRenderingContext2D | null | undefined;

export function hasFrame(video: HTMLVideoElement): boolean {
  if (video.readyState >= HAVE_CURRENT_DATA) return !owesFrame(video);
  return video.readyState === HAVE_METADATA && !video.seeking && !drawsNothing(video) && !awaitsCamera(video);
}

/** A video seeks each time that it loops. WebKit may then go on saying so for a whole loop, while it plays. */
export function isBetweenFrames(video: HTMLVideoElement): boolean {
  if (!video.seeking || (!video.paused && video.readyState >= HAVE_CURRENT_DATA)) return owesFrame(video);
  confirmed.delete(video);
  return true;
}

/** Whether it claims a frame that it cannot draw yet. Finding out is dear, so a playing video is asked once. */
export function owesFrame(video: HTMLVideoElement): boolean {
  if (video.readyState < HAVE_CURRENT_DATA || !video.videoWidth) return false;
  const { srcObject, currentSrc, currentTime, paused } = video;
  const state = [srcObject ?? currentSrc, paused || currentTime === 0 ? currentTime : 'playing'];
  if (confirmed.get(video)?.every((part, i) => part === state[i])) return false;
  if (drawsNothing(video) || awaitsCamera(video)) return true;
  confirmed.set(video, state);
  return false;
}

/** Until a camera's first frame is shown, Chromium draws black in its place, and lends no VideoFrame. */
function awaitsCamera(video: HTMLVideoElement): boolean {
  if (!video.srcObject || video.currentTime > 0 || typeof VideoFrame === 'undefined') return false;
  const frame = videoFrameOf(video);
  frame?.close();
  return !frame;
}

function drawsNothing(video: HTMLVideoElement): boolean {
  scratch ??= video.ownerDocument.createElement('canvas').getContext('2d', { willReadFrequently: true });
  if (!scratch) return false;
  try {
    scratch.putImageData(new ImageData(Uint8ClampedArray.of(255, 0, 255, FAINT_ALPHA), 1), 0, 0);
    scratch.globalCompositeOperation = 'copy';
    scratch.drawImage(video, 0, 0, 1, 1);
    return Math.abs(scratch.getImageData(0, 0, 1, 1).data[3] - FAINT_ALPHA) <= NOISE;
  } catch {
    // The video is tainted, which reading it will report, and so is this canvas now.
    scratch = undefined;
    return false;
  }
}

/** It shares the pixels, and so costs nothing. Where there is none to be had, the source must be drawn. */
export function videoFrameOf(
  source: HTMLVideoElement | HTMLCanvasElement | VideoFrame,
): VideoFrame | undefined {
  try {
    return 'clone' in source ? source.clone() : new VideoFrame(source, { timestamp: 0 });
  } catch {
    // There is no WebCodecs, or the source is tainted or has no frame yet.
    return undefined;
  }
}
