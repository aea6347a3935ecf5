// Waits for an image or a video element to have pixels, or to fail.
import { classOf } from '../base/rules';
import { isBetweenFrames } from './video';

const FRAME_MILLISECONDS = 5000;
// Not every change has an event: an image whose `src` is removed has none, nor has a frame that comes late.
const POLL_MILLISECONDS = 8;
const SLOWEST_POLL_MILLISECONDS = 100;

export function isLoading(source: unknown): source is HTMLImageElement | HTMLVideoElement {
  const name = classOf(source);
  if (name === 'HTMLVideoElement') return isBetweenFrames(source as HTMLVideoElement);
  return name === 'HTMLImageElement' && !(source as HTMLImageElement).complete;
}

/** It never rejects. `decode()` would not do: it refuses large images, and stalls in a hidden tab. */
export function loaded(
  element: HTMLImageElement | HTMLVideoElement,
  isWanted = (): boolean => true,
): Promise<void> {
  const video = 'seeking' in element ? element : undefined;
  // Asking for this callback starts the decoding, but a hidden tab never makes it.
  video?.requestVideoFrameCallback?.(() => {});
  // A lazy image that is out of sight would never start.
  if ('loading' in element && element.loading === 'lazy') element.loading = 'eager';

  return new Promise((resolve) => {
    const listening = new AbortController();
    let deadline = performance.now() + FRAME_MILLISECONDS;
    let delay = POLL_MILLISECONDS;
    let timer = setTimeout(look, delay);
    function look(): void {
      clearTimeout(timer);
      // The network may take any time, but a frame that is owed for long will never come.
      if (!video || video.seeking) deadline = performance.now() + FRAME_MILLISECONDS;
      if (isWanted() && !video?.error && isLoading(element) && performance.now() < deadline) {
        timer = setTimeout(look, (delay = Math.min(1.2 * delay, SLOWEST_POLL_MILLISECONDS)));
      } else {
        listening.abort();
        resolve();
      }
    }
    for (const event of ['load', 'seeked', 'emptied', 'error']) {
      element.addEventListener(event, look, { signal: listening.signal });
    }
  });
}
