// See correlation.h for the sums and what is left out of them.

#include "image/samples/correlation.h"

#include "core/arena.h"

namespace ocellus {

// Returns the sums of each cell of `grid`, or of the whole if that is null. A pixel outside the grid counts
// for the nearest cell. If `weights` is null, all are 1.
OCELLUS_EXPORT CorrelationSums* correlation_sums(const float* a, const float* b, const float* weights,
                                                 int width, int height, const CellGrid* grid) {
  auto* sums = allocate_zeros<CorrelationSums>(grid ? grid->columns * grid->rows : 1);
  for (int y = 0, at = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x, ++at) {
      // Finding the cell is the slow part.
      if (__builtin_isnan(a[at])) continue;
      const int cell = grid ? nearest_cell(*grid, place_in(*grid, x, y)) : 0;
      add_pair(sums[cell], a[at], b[at], weights ? weights[at] : 1);
    }
  }
  return sums;
}

}  // namespace ocellus
