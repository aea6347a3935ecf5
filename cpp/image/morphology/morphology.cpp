// Grey erosion and dilation: the least or greatest pixel of a square of side 2 * radius + 1, clipped to the
// image. A dilation is the complement of the erosion of the complement.

#include "image/morphology/morphology.h"

#include "core/arena.h"
#include "image/lanes.h"

namespace ocellus {

__attribute__((noinline)) void morphology_row(const Image& image, int y, int radius, uint8_t flip,
                                              uint8_t* to) {
  const int width = image.width;
  const int last_row = min(y + radius, image.height - 1);
  __builtin_memset(to, 255, width + radius);
  for (int row = max(y - radius, 0); row <= last_row; ++row) {
    const uint8_t* from = image.row(row);
    for (int x = 0; x < width; x += kByteLanes) {
      store(to + radius + x, min<Bytes>(load<Bytes>(to + radius + x), load<Bytes>(from + x) ^ flip));
    }
  }
  __builtin_memset(to + radius + width, 255, radius);
  // In place: each step reads only what lies at or after the lanes that it writes.
  for (int x = 0; x < width; x += kByteLanes) {
    Bytes least = load<Bytes>(to + x);
    for (int i = 2 * radius; i > 0; --i) least = min(least, load<Bytes>(to + x + i));
    store<Bytes>(to + x, least ^ flip);
  }
}

OCELLUS_EXPORT void morphology(const Image& source, const Image& target, int radius, uint8_t flip) {
  const ScratchScope scratch;
  auto* row = allocate_array<uint8_t>(source.width + 2 * radius + kImageSlack);
  for (int y = 0; y < source.height; ++y) {
    morphology_row(source, y, radius, flip, row);
    __builtin_memcpy(target.row(y), row, source.width);
  }
}

}  // namespace ocellus
