export type Picture = ImageBitmap | HTMLCanvasElement;

/** What a view looks at. */
export interface Input {
  kind: 'sample' | 'file' | 'camera' | 'frame';
  name: string;
  /** Of a moving input, the frame that `advance` last took. */
  picture: Picture;
  /** Absent for a still. */
  motion?: {
    /** Takes the next frame, or gives up waiting for one when `signal` aborts. */
    advance(signal: AbortSignal): Promise<void>;
    setPaused?(isPaused: boolean): void;
  };
  close?(): void;
}
