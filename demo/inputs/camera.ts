import { contextOf, element } from '../page/dom';
import { Problem } from '../problems';
import type { Input } from './input';
import { Motion } from './motion';
import { copyFrame, nextFrame, playVideo } from './video-frames';

/** In pixels. It is all that most views need, and all of a full frame that is searched. */
const USUAL_SIDE = 1280;

/** A browser gives the camera's nearest mode, so this asks for its largest. */
const LARGEST_MODE = { width: 8192, height: 8192, resizeMode: 'none' };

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
export async function openCamera(
  facing: VideoFacingModeEnum,
  keepsFullFrames: boolean,
  onLost: () => void,
): Promise<Input> {
  if (!isSecureContext) throw new Problem('Browsers offer the camera only over HTTPS and on localhost.');
  if (!navigator.mediaDevices) throw new Problem(NO_CAMERA);
  let track: MediaStreamTrack | undefined;
  const close = (): void => track?.stop();
  try {
    const mode = keepsFullFrames ? LARGEST_MODE : { width: USUAL_SIDE };
    const stream = await navigator.mediaDevices.getUserMedia({ video: { facingMode: facing, ...mode } });
    [track] = stream.getVideoTracks();
    const video = await playVideo({ srcObject: stream });
    const picture = element('canvas');
    const fullFrame = keepsFullFrames ? element('canvas') : undefined;
    const take = (): unknown =>
      fullFrame ? copyAtBothSizes(video, fullFrame, picture) : copyFrame(video, picture);
    take();
    const motion = new Motion({ wait: (signal) => nextFrame(video, signal), take, onPause: close });
    track.onended = () => {
      motion.setPaused(true);
      onLost();
    };
    return { kind: 'camera', name: 'Camera', picture, fullFrame, fullSize: fullFrame, motion, facing, close };
  } catch (error) {
    close();
    throw new Problem(
      PROBLEMS[(error as Error).name] ?? 'The camera did not start. Another program may be using it.',
    );
  }
}

/** The small copy is made from the full one, so that the frame that is judged is the frame that is kept. */
function copyAtBothSizes(video: HTMLVideoElement, full: HTMLCanvasElement, small: HTMLCanvasElement): void {
  const { videoWidth, videoHeight } = video;
  const copy = (from: CanvasImageSource, to: HTMLCanvasElement, scale: number): void => {
    const [width, height] = [videoWidth, videoHeight].map((side) => Math.round(scale * side));
    if (to.width !== width || to.height !== height) Object.assign(to, { width, height });
    contextOf(to).drawImage(from, 0, 0, width, height);
  };
  copy(video, full, 1);
  copy(full, small, Math.min(1, USUAL_SIDE / Math.max(videoWidth, videoHeight)));
}
