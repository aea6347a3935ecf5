// Video files, and the samples that are clips.
import { Problem } from '../problems';
import { Breakage } from './breakage';
import type { Input } from './input';
import { Motion, type Feed } from './motion';
import { refusalOfVideo } from './refusals';
import { openSample } from './stills';
import { copyFrame, nextFrame, playVideo } from './video-frames';

// A video waits for an analysis that takes longer than this, since a tracker loses what jumps too far.
const LONGEST_LAG_MS = 120;

export async function openVideo(file: Blob, name: string): Promise<Input> {
  const src = URL.createObjectURL(file);
  const video = await playVideo({ src }).catch(async () => {
    URL.revokeObjectURL(src);
    throw await refusalOfVideo(file, name);
  });
  const picture = copyFrame(video);
  video.pause();
  return {
    kind: 'file',
    name,
    picture,
    fullSize: { width: video.videoWidth, height: video.videoHeight },
    motion: new Motion(loop(video, picture, name)),
    close: () => URL.revokeObjectURL(src),
  };
}

/** The photo stands in where the browser will not play the clip, as a phone that is saving power will not. */
export async function openClip(name: string, clipUrl: string, photoUrl: string): Promise<Input> {
  const clip = await (await fetch(clipUrl)).blob();
  return openVideo(clip, name).then(
    (input) => ({ ...input, kind: 'sample' }),
    () => openSample(name, photoUrl),
  );
}

function loop(video: HTMLVideoElement, picture: HTMLCanvasElement, name: string): Feed {
  const breakage = new Breakage(video);
  let [laps, lagTimer] = [0, 0];

  async function wait(signal: AbortSignal): Promise<void> {
    clearTimeout(lagTimer);
    let outcome: string;
    do {
      if (breakage.isFound()) {
        laps++;
        breakage.reload();
        throw new Problem(`“${name}” is cut short or damaged, so it stopped here. Play starts it again.`);
      }
      if (video.ended) laps++;
      // `play` goes back to the start of a video that has ended. Its failures also come as 'error' events.
      video.play().catch(() => {});
      outcome = await breakage.watch(nextFrame(video, signal));
    } while (outcome === 'ended' || outcome === 'error');
    lagTimer = window.setTimeout(() => video.pause(), LONGEST_LAG_MS);
  }

  return {
    wait,
    take: () => copyFrame(video, picture),
    laps: () => laps,
    time: () => 1000 * video.currentTime,
  };
}
