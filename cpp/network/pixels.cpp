// A row of a network's first tensor: unit = pixel - offset, with the channels interleaved.

#include "core/export.h"
#include "core/simd.h"
#include "network/tensor.h"

namespace ocellus::network {

// Takes a row of each plane. A tensor of one channel reads only `red`.
OCELLUS_EXPORT void network_pixels(const Tensor& tensor, int y, const uint8_t* red, const uint8_t* green,
                                   const uint8_t* blue, int offset) {
  int16_t* to = row_of(tensor, y);
  const int width = tensor.width;
  const bool is_colour = tensor.depth > 1;
  int x = 0;
#if OCELLUS_SIMD
  const auto units = [&](const uint8_t* plane) {
    return as<I16x8>(load_widened(plane + x)) - static_cast<int16_t>(offset);
  };
  for (; is_colour && x + 8 <= width; x += 8, to += 24) {
    const I16x8 r = units(red);
    const I16x8 g = units(green);
    const I16x8 b = units(blue);
    const I16x8 low = __builtin_shufflevector(r, g, 0, 8, 1, 9, 2, 10, 3, 11);
    const I16x8 middle = __builtin_shufflevector(r, g, 3, 11, 4, 12, 5, 5, 5, 5);
    const I16x8 high = __builtin_shufflevector(r, g, 4, 12, 5, 13, 6, 14, 7, 15);
    store(to, __builtin_shufflevector(low, b, 0, 1, 8, 2, 3, 9, 4, 5));
    store(to + 8, __builtin_shufflevector(middle, b, 10, 0, 1, 11, 2, 3, 12, 4));
    store(to + 16, __builtin_shufflevector(high, b, 3, 13, 4, 5, 14, 6, 7, 15));
  }
#endif
  for (; x < width; ++x) {
    *to++ = red[x] - offset;
    if (!is_colour) continue;
    *to++ = green[x] - offset;
    *to++ = blue[x] - offset;
  }
}

}  // namespace ocellus::network
