// Turns the planes of a mask into black and white: target |= (plane != 0 ? 255 : 0).

#include "core/image.h"
#include "image/lanes.h"

namespace ocellus {

// Whitens `target` wherever `plane` is not black, in a range of rows. The target's other pixels stay as they
// are.
OCELLUS_EXPORT void mask_add_plane(const Image& plane, const Image& target, int first_row, int end_row) {
  const int width = target.width;
  for (int y = first_row; y < end_row; ++y) {
    const uint8_t* from = plane.row(y);
    uint8_t* to = target.row(y);
    int x = 0;
#if OCELLUS_SIMD
    for (; x + kByteLanes <= width; x += kByteLanes) {
      store(to + x, load<Bytes>(to + x) | as<Bytes>(load<Bytes>(from + x) != 0));
    }
#endif
    for (; x < width; ++x) to[x] |= from[x] != 0 ? 255 : 0;
  }
}

}  // namespace ocellus
