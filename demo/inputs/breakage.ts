// Tells when a video file is cut short or damaged. Browsers may report an error, end early, jump to the end that the
// header states, or stand still for ever.

// A whole file may end this long before its header says.
const END_SLACK_SECONDS = 0.5;

const STANDSTILL_MS = 3000;

export class Breakage {
  /** Some browsers shorten `duration` when they find the end early. */
  private readonly promisedSeconds: number;
  /** The page's clock less the video's, in seconds, at the latest frame. */
  private clockOffset = performance.now() / 1000;
  private hasStoodStill = false;

  constructor(private readonly video: HTMLVideoElement) {
    this.promisedSeconds = Number.isFinite(video.duration) ? video.duration : 0;
  }

  isFound(): boolean {
    const farthest = Math.min(this.video.currentTime, performance.now() / 1000 - this.clockOffset);
    const hasEndedEarly = this.video.ended && farthest < this.promisedSeconds - END_SLACK_SECONDS;
    return this.video.error !== null || hasEndedEarly || this.hasStoodStill;
  }

  /** Watches the playing video until `waiting` settles. A standstill comes as an 'error' event. */
  async watch(waiting: Promise<string>): Promise<string> {
    const { video } = this;
    let before = video.currentTime;
    const timer = setInterval(() => {
      // Browsers may hold the video of a hidden page still.
      this.hasStoodStill = before > 0 && video.currentTime === before && !video.paused && !document.hidden;
      before = video.currentTime;
      if (this.hasStoodStill) video.dispatchEvent(new Event('error'));
    }, STANDSTILL_MS);
    const outcome = await waiting;
    clearInterval(timer);
    if (video.currentTime < this.promisedSeconds)
      this.clockOffset = performance.now() / 1000 - video.currentTime;
    return outcome;
  }

  reload(): void {
    this.hasStoodStill = false;
    this.video.load();
  }
}
