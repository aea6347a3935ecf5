// Tiles that swap the rows at their edges between stages give the bits of the whole image.
import { expect, test } from 'vitest';
import face from 'ocellus/models/face';
import { finish } from '../../ts/base/tasks';
import {
  bindNetwork,
  evaluate,
  networkRule,
  planStages,
  planTiles,
  rowsRead,
  rowsWithin,
} from '../../ts/ops/network';
import { grayPhoto } from '../support/fixtures.mjs';
import { heapOf } from '../support/heaps.js';

const network = networkRule(face.network, 'network');
const image = await grayPhoto('street', { width: 1917, height: 1083 });

test('a later stage needs no pixels, only its own rows and those of its neighbours', () => {
  const heap = heapOf('simd');
  const { layers } = bindNetwork(heap, network);
  const [photo, black] = [image, { ...image, data: new Uint8Array(image.data.length) }].map((each) =>
    heap.copyInImage(each),
  );
  const tiles = planTiles(network, image, 5);
  const stages = planStages(network, image, tiles[2]);
  expect(stages.length).toBeGreaterThan(2);

  const made = [];
  let outputs;
  for (const [i, stage] of stages.entries()) {
    outputs = tiles.map((tile) => {
      const known = rowsRead(stage, image, tile).flatMap((wanted) =>
        made.flatMap((rows) => rowsWithin(rows, wanted)),
      );
      return finish(
        evaluate(heap, { network: stage.network, layers }, [i === 0 ? photo : black], tile, { known }),
      );
    });
    for (const tensors of outputs) {
      made.push(
        ...tensors.map(({ top, height, data }, at) => ({
          tensor: stage.network.outputs[at].tensor,
          top,
          bottom: top + height,
          data,
        })),
      );
    }
  }
  finish(evaluate(heap, { network, layers }, [photo])).forEach(({ data }, at) => {
    const joined = Buffer.concat(outputs.map((tensors) => Buffer.from(tensors[at].data.buffer)));
    expect(joined.equals(Buffer.from(data.buffer))).toBe(true);
  });
});
