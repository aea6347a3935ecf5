// The two pixel loops of a tone curve: a histogram of evenly spaced pixels, and a look-up table.

#include "core/arena.h"
#include "core/image.h"
#include "core/simd.h"

namespace ocellus {

// Returns 256 counts, of every `step`th pixel in raster order from the first on.
OCELLUS_EXPORT int* count_spaced_levels(const Image& image, int step) {
  int* counts = allocate_zeros<int>(256);
  const int width = image.width;
  for (int y = 0, x = 0; y < image.height; ++y, x -= width) {
    for (const uint8_t* row = image.row(y); x < width; x += step) ++counts[row[x]];
  }
  return counts;
}

// Level v becomes table[v], in the rows from `first_row` to before `end_row`.
OCELLUS_EXPORT void map_levels(const Image& source, const uint8_t* table, const Image& target, int first_row,
                               int end_row) {
  const int width = source.width;
  for (int y = first_row; y < end_row; ++y) {
    const uint8_t* from = source.row(y);
    uint8_t* to = target.row(y);
    for (int x = 0; x < width; x += 4) {
      OCELLUS_UNROLL
      for (int i = 0; i < 4; ++i) to[x + i] = table[from[x + i]];
    }
  }
}

}  // namespace ocellus
