// The two pixel loops of any tone curve: a histogram, and a look-up table.

#include "image/levels.h"

#include "core/arena.h"
#include "core/simd.h"

namespace ocellus {

void count_levels(const Image& image, Histogram& histogram, int first_row, int end_row) {
  const int width = image.width;
  int* counts = histogram.counts;
  for (int y = first_row; y < end_row; ++y) {
    const uint8_t* pixel = image.row(y);
    const uint8_t* end = pixel + width;
    for (; end - pixel >= 8; pixel += 8) {
      OCELLUS_UNROLL
      for (int k = 0; k < 8; ++k) ++(counts + 256 * (k % 4))[pixel[k]];
    }
    for (; pixel < end; ++pixel) ++counts[*pixel];
  }
}

// Level v becomes table[v], in the rows from `first_row` to before `end_row`. It writes nothing outside the
// view, so `target` may be `source`.
OCELLUS_EXPORT void map_levels(const Image& source, const uint8_t* table, const Image& target, int first_row,
                               int end_row) {
  // A table of all pairs of levels halves the look-ups. Neighbours are alike, so little of it is in use.
  const ScratchScope scratch;
  auto* pairs = allocate_array<uint16_t>(256 * 256);
  for (int v = 0; v < 256; ++v) pairs[v] = table[v];
  for (int second = 255; second >= 0; --second) {
    const uint64_t high = table[second] * 0x0100010001000100ULL;
    for (int v = 0; v < 256; v += 8) store(pairs + 256 * second + v, load<U64x2>(pairs + v) | high);
  }
  const int width = source.width;
  for (int y = first_row; y < end_row; ++y) {
    const uint8_t* from = source.row(y);
    const uint8_t* end = from + width;
    uint8_t* to = target.row(y);
    for (; end - from >= 16; from += 16, to += 16) {
      OCELLUS_UNROLL
      for (int i = 0; i < 16; i += 2) store(to + i, pairs[load<uint16_t>(from + i)]);
    }
    for (; from < end; ++from, ++to) *to = table[*from];
  }
}

}  // namespace ocellus
