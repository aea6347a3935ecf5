// The Train view's own parts and what they share: the photos, which of them is on the stage, and the training.
import { INKS } from '../../drawing/pen';
import type { Input } from '../../inputs/input';
import { toggle } from '../../page/controls';
import { element } from '../../page/dom';
import { showNotice, showProblem } from '../../page/messages';
import { counted } from '../../page/wording';
import { Strip } from '../strip';
import { reportChange } from '../view';
import { BoxEditor } from './boxes';
import { boxesOf, fingerprintOf } from './examples';
import { Trainer } from './trainer';

/** How the library's errors name a box. */
const NAMED_BOX = /examples\[(\d+)\]\.boxes\[(\d+)\]/;

const HINT = 'The arrow keys move a box or its corner, and go farther with Shift. Delete removes the box.';

export class Studio {
  photos: Input[] = [];
  /** The photo whose boxes are being drawn. Without one, the scene is shown. */
  chosen?: Input;

  readonly mirror = toggle('Its mirror image counts too', true);
  readonly hint = element('p', { id: 'box-hint' }, HINT);
  readonly editor = new BoxEditor(this.hint.id);
  readonly trainer = new Trainer();
  readonly strip = new Strip('Picture to show', (index) => (this.chosen = this.photos[index - 1]));
  readonly tray = element('div', { className: 'train-tray' }, this.trainer.element, this.strip.element);

  private removePhoto?: (photo: Input) => void;
  private readonly trainButton = element('button', { onclick: () => this.trainOrStop() }, 'Train');
  readonly actions = [
    element('button', { className: 'for-photo', onclick: () => this.addBox() }, 'Add box'),
    element('button', { className: 'for-photo', onclick: () => this.removeChosen() }, 'Remove photo'),
    this.trainButton,
  ];

  /** Whether the model is that of the photos and boxes as they are now. */
  get isUpToDate(): boolean {
    return this.trainer.trained?.fingerprint === fingerprintOf(this.photos, this.mirror.value());
  }

  get boxCount(): number {
    return this.photos.flatMap(boxesOf).length;
  }

  /** A new photo goes on the stage to be boxed. The samples have their boxes, and are trained on at once. */
  list(photos: Input[], remove: (photo: Input) => void): void {
    const before = this.photos;
    const added = photos.filter((photo) => !before.includes(photo));
    const place = before.indexOf(this.chosen as Input);
    [this.photos, this.removePhoto] = [photos, remove];
    if (added.length === photos.length) {
      this.trainer.stop();
      this.trainer.trained = undefined;
    }
    if (added[0]?.kind === 'sample') return this.train();
    const neighbour = photos.length < before.length ? (photos[place] ?? photos.at(-1)) : undefined;
    this.chosen = added[0] ?? neighbour;
  }

  /** Brings the parts into line with the state. */
  refresh(): void {
    const { photos, chosen, strip, trainButton, trainer } = this;
    strip.list(['Scene', ...photos.map(({ name }) => name)], photos.indexOf(chosen as Input) + 1);
    photos.forEach((photo, i) => {
      const boxes = boxesOf(photo);
      strip.draw(i + 1, photo.picture, counted(boxes.length, 'box', 'boxes'), (pen) =>
        boxes.forEach((box) => pen.box(box, INKS[1], 1.5)),
      );
    });
    this.tray.classList.toggle('drawing', !!chosen);
    this.tray.classList.toggle('searching', !chosen && !trainer.isRunning && !!trainer.trained);
    if (!chosen) this.editor.overlay.element.hidden = true;
    trainButton.textContent = trainer.isRunning ? 'Stop' : 'Train';
    trainButton.classList.toggle('primary', !trainer.isRunning && (!!chosen || !this.isUpToDate));
  }

  private addBox(): void {
    const [other] = this.photos.flatMap(boxesOf);
    this.editor.addInMiddle(other ? other.width / other.height : 1);
  }

  private removeChosen(): void {
    if (this.chosen) this.removePhoto?.(this.chosen);
  }

  private trainOrStop(): void {
    if (!this.trainer.isRunning) return this.train();
    this.trainer.stop();
    reportChange(this.tray);
  }

  private train(): void {
    if (this.boxCount === 0) return showNotice('Draw a box round your object in at least one photo first.');
    const { photos } = this;
    this.chosen = undefined;
    this.trainer.train(photos, this.mirror.value()).then(
      (hasEnded) => hasEnded && reportChange(this.tray),
      (error: Error) => this.showFailure(error, photos),
    );
    reportChange(this.tray);
  }

  /** The boxes are never too small or outside their photo, so one that is refused has the wrong shape. */
  private showFailure(error: Error, photos: Input[]): void {
    const [, photo, box] = NAMED_BOX.exec(error.message)?.map(Number) ?? [];
    const culprit: Input | undefined = photos[photo];
    if (this.photos.includes(culprit)) this.chosen = culprit;
    reportChange(this.tray);
    if (!culprit) return showProblem(error);
    showNotice(
      `Box ${box + 1} of “${culprit.name}” is too thin, or unlike the others in shape. Resize it or remove it.`,
    );
  }
}
