import { earlierResult } from '../../base/into';
import type { GrayImage, RgbaImage } from '../../base/pixels';
import { optional } from '../../base/rules';

export const earlierGray = earlierResult<GrayImage>('data', 'Uint8Array');

export const intoGray = optional(earlierGray);

export const intoColour = optional(earlierResult<RgbaImage>('data', 'Uint8ClampedArray'));
