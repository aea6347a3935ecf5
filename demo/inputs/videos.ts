import { contextOf, element } from '../page/dom';
import type { Input } from './input';

const NO_CAMERA = 'No camera was found. Use a sample or a file instead.';

const CAMERA_PROBLEMS: Partial<Record<string, string>> = {
  NotAllowedError:
    'The camera is not allowed. Allow it in the browser’s settings, or use a sample or a file.',
  NotFoundError: NO_CAMERA,
  NotReadableError: 'The camera did not start. Another program may be using it.',
};

/** `onEnded` is called if the camera is unplugged, or its permission withdrawn. */
export async function openCamera(facingMode: string, onEnded: () => void): Promise<Input> {
  if (!isSecureContext) throw new Error('Browsers offer the camera only over HTTPS and on localhost.');
  if (!navigator.mediaDevices) throw new Error(NO_CAMERA);
  try {
    const stream = await navigator.mediaDevices.getUserMedia({ video: { facingMode, width: 960 } });
    const [track] = stream.getVideoTracks();
    track.onended = onEnded;
    return { kind: 'camera', name: 'Camera', ...(await play({ srcObject: stream }, () => track.stop())) };
  } catch (error) {
    const { name, message } = error as Error;
    throw new Error(CAMERA_PROBLEMS[name] ?? `The camera did not start: ${message}`);
  }
}

export async function openVideo(file: File): Promise<Input> {
  const src = URL.createObjectURL(file);
  try {
    return { kind: 'file', name: file.name, ...(await play({ src }, () => URL.revokeObjectURL(src))) };
  } catch {
    throw new Error(`“${file.name}” is not a video that this browser can play. Try an MP4 or WebM.`);
  }
}

/** Each frame is copied, so that several calls and the drawing all see the same one. */
async function play(
  origin: Partial<HTMLVideoElement>,
  release: () => void,
): Promise<Pick<Input, 'picture' | 'motion' | 'close'>> {
  const video = element('video', { muted: true, loop: true, playsInline: true, ...origin });
  const picture = element('canvas');
  const copyFrame = (): void => {
    const { videoWidth: width, videoHeight: height } = video;
    if (picture.width !== width || picture.height !== height) Object.assign(picture, { width, height });
    contextOf(picture).drawImage(video, 0, 0);
  };
  const close = (): void => {
    video.pause();
    release();
  };

  try {
    await video.play();
    if (!video.videoWidth) throw new Error('it gives no picture.');
  } catch (error) {
    close();
    throw error;
  }
  copyFrame();

  const advance = (signal: AbortSignal): Promise<void> =>
    new Promise((resolve) => {
      const finish = (): void => {
        video.cancelVideoFrameCallback(request);
        signal.removeEventListener('abort', finish);
        if (!signal.aborted) copyFrame();
        resolve();
      };
      const request = video.requestVideoFrameCallback(finish);
      signal.addEventListener('abort', finish);
    });
  // `play` rejects when a pause overtakes it, which is no failure.
  const setPaused = (isPaused: boolean): void =>
    void (isPaused ? video.pause() : video.play().catch(() => {}));
  return { picture, motion: { advance, setPaused }, close };
}
