// Spreads corners over a picture, by keeping one in each square of a grid.

#include "fast/fast.h"
#include "registration/patches.h"

namespace ocellus {

// Keeps the strongest in each square, and of equal ones the last.
// `side` is that of a square, and corners with no room for a patch and its rim are dropped. The lists
// of several row ranges can be added in turn: `kept` has `count` corners so far, in the order in which their
// squares were first met, and the new count is returned. `slots` has a number for each square, zero at first.
OCELLUS_EXPORT int registration_thin_corners(const List<Corner>& corners, const Image& image, double side,
                                             int* slots, Corner* kept, int count) {
  const int columns = static_cast<int>(image.width / side) + 1, margin = kPatchSide / 2 + 1;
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

// The strongest first. Equal ones keep their order. Scores are under 256.
OCELLUS_EXPORT void registration_sort_corners(const Corner* corners, int count, Corner* sorted) {
  int starts[257] = {};
  for (int i = 0; i < count; ++i) ++starts[256 - corners[i].score];
  for (int rank = 1; rank < 256; ++rank) starts[rank] += starts[rank - 1];
  for (int i = 0; i < count; ++i) sorted[starts[255 - corners[i].score]++] = corners[i];
}

// A corner of the template, and the top left pixel of the patch around its place in the image.
OCELLUS_SHARED struct PlacedPatch {
  int x, y, left, top;
};

// Keeps the first anchor whose patch starts in each square of the image, and lies more than a pixel inside
// it. `m` maps the anchors to the image. Places are rounded down.
OCELLUS_EXPORT List<PlacedPatch>* registration_choose_patches(const Corner* anchors, int count,
                                                              const double* m, int width, int height,
                                                              double side) {
  const int columns = static_cast<int>(width / side) + 1, rows = static_cast<int>(height / side) + 1;
  bool* is_taken = allocate_zeros<bool>(columns * rows);
  auto& patches = List<PlacedPatch>::create();
  const double to_corner = (1 - kPatchSide) / 2.0, per_pixel = 1 / side;
  for (const Corner* anchor = anchors; anchor < anchors + count; ++anchor) {
    const double scale = 1 / (m[6] * anchor->x + m[7] * anchor->y + m[8]);
    const double x = (m[0] * anchor->x + m[1] * anchor->y + m[2]) * scale + to_corner;
    const double y = (m[3] * anchor->x + m[4] * anchor->y + m[5]) * scale + to_corner;
    if (!(x >= 1 && y >= 1 && x < width - kPatchSide - 1 && y < height - kPatchSide - 1)) continue;
    const int left = static_cast<int>(x), top = static_cast<int>(y);
    bool& square = is_taken[static_cast<int>(top * per_pixel) * columns + static_cast<int>(left * per_pixel)];
    if (!square) patches.push({anchor->x, anchor->y, left, top});
    square = true;
  }
  return &patches;
}

}  // namespace ocellus
