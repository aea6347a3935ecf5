// What the kernels of a network share with ts/ops/network/layout.ts. Pitches and offsets count units.
#pragma once

#include <stdint.h>

#include "core/export.h"
#include "core/scheduling.h"

namespace ocellus::network {

// So many channels are worked on at once. Every tensor but the image has a multiple of it.
OCELLUS_SHARED constexpr int kGroup = 8;

// The latest rows of a tensor, in a ring that a row of zeros follows. A row runs by item, column and channel,
// and each item lies between borders of zeros.
OCELLUS_SHARED struct Tensor {
  int16_t* data;
  int width, height;
  // From one cell, item and row to the next.
  int depth, item_pitch, pitch;
  int ring_rows;
};

OCELLUS_APART inline int16_t* row_of(const Tensor& tensor, int y) {
  return tensor.data + (y < 0 || y >= tensor.height ? tensor.ring_rows : y % tensor.ring_rows) * tensor.pitch;
}

}  // namespace ocellus::network
