// Trains in a worker of its own, so that the page and its camera go on meanwhile, and shows the progress.
import type { HogModel, TrainingExample } from 'ocellus';
import type { Input } from '../../inputs/input';
import { element } from '../../page/dom';
import { percent } from '../../page/wording';
import { boxesOf, fingerprintOf } from './examples';

export class Trainer {
  readonly element: HTMLElement;
  /** The latest model, and what it was trained on. */
  trained?: { model: HogModel; fingerprint: string };
  private running?: AbortController;
  private readonly bar = element('progress', { ariaLabel: 'Training' });
  private readonly share = element('span', { ariaHidden: 'true' });

  constructor() {
    this.element = element('div', { className: 'training', hidden: true }, this.share, this.bar);
  }

  get isRunning(): boolean {
    return !!this.running;
  }

  /** Says whether it came to its end. The model before stays if this one fails or is stopped. */
  async train(photos: Input[], mirror: boolean): Promise<boolean> {
    this.stop();
    const running = (this.running = new AbortController());
    const { signal } = running;
    const fingerprint = fingerprintOf(photos, mirror);
    const examples = photos.map((photo) => ({
      source: photo.picture,
      boxes: structuredClone(boxesOf(photo)),
    }));
    this.showProgress(0);
    try {
      const model = await trainApart(examples, mirror, signal, (share) => this.showProgress(share));
      signal.throwIfAborted();
      this.trained = { model, fingerprint };
      return true;
    } catch (error) {
      if (signal.aborted) return false;
      throw error;
    } finally {
      if (this.running === running) this.stop();
    }
  }

  stop(): void {
    this.running?.abort();
    this.running = undefined;
    this.element.hidden = true;
  }

  private showProgress(share: number): void {
    this.element.hidden = !this.running;
    this.bar.value = share;
    this.share.textContent = `Training: ${percent(share)}`;
  }
}

async function trainApart(
  examples: TrainingExample[],
  mirror: boolean,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<HogModel> {
  const vision = await Ocellus.createWorkerVision().catch(() => Ocellus.createVision());
  return vision.trainDetector(examples, { mirror, signal, onProgress }).finally(() => vision.dispose());
}
