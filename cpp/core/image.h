// A view of tightly packed bytes.
//
// Every image is followed by kImageSlack spare bytes, so rows need no scalar tail: the last vector of a
// row may be read from, or spill into, the next row or the slack. Kernels therefore write top to bottom.
#pragma once

#include <stdint.h>

#include "core/export.h"

namespace ocellus {

constexpr int kImageSlack = 64;

// ts/wasm/heap.ts reads `data` from the start of this.
struct Image {
  uint8_t* data;
  int width;
  int height;

  uint8_t* row(int y) const { return data + y * width; }
};

OCELLUS_EXPORT Image* new_image(int width, int height);

constexpr int round_up(int value, int multiple) { return (value + multiple - 1) / multiple * multiple; }

}  // namespace ocellus
