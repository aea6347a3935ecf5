// Loops over a part of a frame, and over what a target predicts for it.
//
// Both are packed rows of `width` samples. A prediction is NaN where the target does not reach.

#include "image/samples/correlation.h"

namespace ocellus::tracking {

// Sets `mask` to 1 at every `step`th pixel of every `step`th row, if that lies in a cell whose byte of
// `chosen_cells` is set. The rest becomes 0.
OCELLUS_EXPORT void tracking_mask_cells(const CellGrid& grid, const uint8_t* chosen_cells, int width,
                                        int height, int step, uint8_t* mask) {
  __builtin_memset(mask, 0, width * height);
  for (int y = 0; y < height; y += step) {
    for (int x = 0; x < width; x += step) {
      const auto at = place_in<float>(grid, x, y);
      if (at.column >= 0 && at.row >= 0 && at.column < grid.columns && at.row < grid.rows)
        mask[y * width + x] = chosen_cells[nearest_cell(grid, at)];
    }
  }
}

// Weighs each pixel by the squared difference of two predictions, plus `common` times the mean of those, in
// which NaN counts as 0.
OCELLUS_EXPORT void tracking_weigh_differences(const float* first, const float* second, int count,
                                               double common, float* weights) {
  double sum = 0;
  for (int i = 0; i < count; ++i) {
    weights[i] = (first[i] - second[i]) * (first[i] - second[i]);
    sum += max(0.F, weights[i]);
  }
  const auto least = static_cast<float>(common * sum / count);
  for (int i = 0; i < count; ++i) weights[i] += least;
}

}  // namespace ocellus::tracking
