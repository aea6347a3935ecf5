// See correlation.h for the sums and what is left out of them.

#include "image/samples/correlation.h"

#include "core/arena.h"

namespace ocellus {

// Returns the sums of each cell of `grid`, or of the whole if that is null. A pixel outside the grid counts
// for the nearest cell. If `weights` is null, all are 1.
OCELLUS_EXPORT CorrelationSums* correlation_sums(const float* a, const float* b, const float* weights,
                                                 int width, int height, const CellGrid* grid) {
  auto* sums = allocate_zeros<CorrelationSums>(grid ? grid->columns * grid->rows : 1);
  // Neighbours mostly share a cell, whose sums then stay in registers.
  CorrelationSums running = {};
  int current = 0;
  for (int y = 0, at = 0; y < height; ++y) {
    for (int x = 0; x < width; x += 4) {
      int cells[4] = {};
      if (grid) store(cells, nearest_cell(*grid, place_in(*grid, to_float(x + I32x4{0, 1, 2, 3}), y)));
      for (int lane = 0; lane < min(4, width - x); ++lane, ++at) {
        if (cells[lane] != current) {
          sums[current] = running;
          current = cells[lane];
          running = sums[current];
        }
        add_pair(running, a[at], b[at], weights ? weights[at] : 1);
      }
    }
  }
  sums[current] = running;
  return sums;
}

}  // namespace ocellus
