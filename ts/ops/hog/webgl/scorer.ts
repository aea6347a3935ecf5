import type { Area, Batch } from '../../../backends/webgl/batch';
import type { Device } from '../../../backends/webgl/device';
import type { Surface } from '../../../backends/webgl/surface';
import type { Size } from '../../../base/rectangles';
import type { Classifier } from '../definition';
import type { BlockAtlas } from './block-atlas';

/** A group of shaders that leads from a grey surface to the scores of windows. */
export interface Scorer {
  /** The blocks of the largest atlas that it takes. */
  atlasLimit(classifier: Classifier): Size;
  /** Whether it can run on this device. Default: it can. */
  suits?(device: Device): boolean;
  /** The function that it gives draws an atlas's scores into `areas` of `target`: see glsl/hog/windows.glsl. */
  prepare(
    batch: Batch,
    source: Surface,
    classifier: Classifier,
    atlases: BlockAtlas[],
  ): Promise<(atlas: BlockAtlas, target: Surface, areas: Area[]) => void>;
}
