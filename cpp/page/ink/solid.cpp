// Tells solid ink from a tint or a shadow that is printed on. The cells that are darker than `solid` percent
// of their light fall into areas that are alike in level, from seeds in raster order. One pixel of each cell
// is looked at. An area bears print if over 1% of them, and under half, are darker than 70% of their cell by
// `noise` + 6 levels. Where most are, the cells were brightened by light print.

#include "page/light/flood.h"

namespace ocellus {

// Gives solid ink in `ground` the level of `light`, and sets each cell of `is_solid` to 0 or 1. All three are
// packed, and a cell covers `factor` pixels of `image` each way.
OCELLUS_EXPORT void page_lift_solid_ink(const Image& image, int factor, const Image& ground,
                                        const uint8_t* light, int solid, int noise, uint8_t* is_solid) {
  const ScratchScope scratch;
  const int width = ground.width;
  const int cells = width * ground.height;
  uint8_t* levels = ground.data;
  const auto is_dark = [=](int cell) { return 100 * levels[cell] < solid * light[cell]; };
  __builtin_memset(is_solid, 0, cells);
  Flood area(ground);
  for (int seed = 0; seed < cells; ++seed) {
    if (!is_dark(seed) || area.is_taken(seed)) continue;
    area.take(seed, [=](int cell) { return is_dark(cell) && is_alike(levels[cell], levels[seed]); });
    int darker = 0;
    for (const int cell : area) {
      const int x = cell % width;
      const int y = cell / width;
      // The place shifts from cell to cell, or ruled lines could all fall between the places.
      const int pixel = image.row(y * factor + x % factor)[x * factor + y % factor];
      darker += 10 * (pixel + noise + 6) < 7 * levels[cell] ? 1 : 0;
    }
    if (100 * darker > area.count() && 2 * darker < area.count()) continue;
    for (const int cell : area) {
      levels[cell] = light[cell];
      is_solid[cell] = 1;
    }
  }
}

}  // namespace ocellus
