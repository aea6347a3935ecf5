// A new buffer takes twenty times as long to fill as a used one, since the system maps each page. So the worker hands
// back the copy of a frame when its call is over, and the next frame of that size goes in it.
import { fitting } from '../../base/into';

/** That of a frame of 4K video in colour. */
const MAX_BYTES = 2 ** 25;

export class SpareBuffer {
  private spare?: Uint8Array<ArrayBuffer>;

  /** What it holds is arbitrary. */
  take(length: number): Uint8Array<ArrayBuffer> {
    const array = fitting(this.spare, length);
    if (array) this.spare = undefined;
    return array ?? new Uint8Array(length);
  }

  keep(buffer?: ArrayBuffer): void {
    if (buffer && buffer.byteLength <= MAX_BYTES) this.spare = new Uint8Array(buffer);
  }

  dispose(): void {
    this.spare = undefined;
  }
}
