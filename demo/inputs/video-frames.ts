// What video files and cameras share: an unseen video element, whose frames are copied.
import { contextOf, element, firstEvent } from '../page/dom';
import { LONGEST_SIDE } from './input';

/** Resolves once it plays. */
export async function playVideo(origin: Partial<HTMLVideoElement>): Promise<HTMLVideoElement> {
  const video = element('video', { muted: true, playsInline: true, ...origin });
  await video.play();
  if (video.videoWidth) return video;
  video.pause();
  throw new Error('It has sound only.');
}

/** With a copy, several calls and the drawing all see the same frame. */
export function copyFrame(video: HTMLVideoElement, picture = element('canvas')): HTMLCanvasElement {
  const scale = Math.min(1, LONGEST_SIDE / Math.max(video.videoWidth, video.videoHeight));
  const [width, height] = [video.videoWidth, video.videoHeight].map((side) => Math.ceil(scale * side));
  if (picture.width !== width || picture.height !== height) Object.assign(picture, { width, height });
  // The library sees transparent pixels as white.
  const context = Object.assign(contextOf(picture), { fillStyle: '#fff' });
  context.fillRect(0, 0, width, height);
  context.drawImage(video, 0, 0, width, height);
  return picture;
}

/** Says what came first. */
export async function nextFrame(video: HTMLVideoElement, signal: AbortSignal): Promise<string> {
  const request = video.requestVideoFrameCallback(() => video.dispatchEvent(new Event('frame')));
  const outcome = await firstEvent(video, ['frame', 'ended', 'error'], signal);
  video.cancelVideoFrameCallback(request);
  return outcome;
}
