// Thins corners to the strongest in each square of a grid. Of equal ones, the last is kept.

#include "fast/fast.h"

namespace ocellus {

// `side` is that of a square, and corners within `margin` pixels of the image's edge are dropped. The lists
// of several row ranges can be added in turn: `kept` has `count` corners so far, in the order in which their
// squares were first met, and the new count is returned. `slots` has a number for each square, zero at first.
OCELLUS_EXPORT int registration_thin_corners(const List<Corner>& corners, const Image& image, int margin,
                                             double side, int* slots, Corner* kept, int count) {
  const int columns = static_cast<int>(image.width / side) + 1;
  for (const Corner* corner = corners.items; corner < corners.items + corners.count; ++corner) {
    const int x = corner->x, y = corner->y;
    if (x <= margin || y <= margin || image.width - x <= margin || image.height - y <= margin) continue;
    int& slot = slots[static_cast<int>(y / side) * columns + static_cast<int>(x / side)];
    const bool is_first = slot == 0;
    if (is_first) slot = ++count;
    if (is_first || corner->score >= kept[slot - 1].score) kept[slot - 1] = *corner;
  }
  return count;
}

}  // namespace ocellus
