import { Problem } from '../problems';
import type { Input } from './input';
import { Motion } from './motion';
import { copyFrame, nextFrame, playVideo } from './video-frames';

const NO_CAMERA = 'No camera was found. Use a sample or a file instead.';

const PROBLEMS: Partial<Record<string, string>> = {
  NotAllowedError:
    'The camera is not allowed. Allow it in the browser’s settings, or use a sample or a file.',
  NotFoundError: NO_CAMERA,
};

/**
 * Pausing switches the camera off for good, and keeps its last frame. `onLost` is called if it is unplugged, or its
 * permission withdrawn.
 */
export async function openCamera(facing: VideoFacingModeEnum, onLost: () => void): Promise<Input> {
  if (!isSecureContext) throw new Problem('Browsers offer the camera only over HTTPS and on localhost.');
  if (!navigator.mediaDevices) throw new Problem(NO_CAMERA);
  let track: MediaStreamTrack | undefined;
  const close = (): void => track?.stop();
  try {
    const stream = await navigator.mediaDevices.getUserMedia({ video: { facingMode: facing, width: 1280 } });
    [track] = stream.getVideoTracks();
    const video = await playVideo({ srcObject: stream });
    const picture = copyFrame(video);
    const motion = new Motion({
      wait: (signal) => nextFrame(video, signal),
      take: () => copyFrame(video, picture),
      onPause: close,
    });
    track.onended = () => {
      motion.setPaused(true);
      onLost();
    };
    return { kind: 'camera', name: 'Camera', picture, motion, facing, close };
  } catch (error) {
    close();
    throw new Problem(
      PROBLEMS[(error as Error).name] ?? 'The camera did not start. Another program may be using it.',
    );
  }
}
