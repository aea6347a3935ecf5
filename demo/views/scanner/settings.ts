import type { ScanOptions } from 'ocellus';
import type { Showing } from './layout';

export const MODES = { Colour: 'color', Grey: 'gray', 'Black and white': 'binary' } as const;

export interface ScanSettings {
  mode: NonNullable<ScanOptions['mode']>;
  capturesByItself: boolean;
  showing(): Showing;
}
