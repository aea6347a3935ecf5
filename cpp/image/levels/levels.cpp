// The two pixel loops of any tone curve: a histogram, and a look-up table.

#include "image/levels/levels.h"

#include "core/arena.h"

namespace ocellus {

namespace {

// Counts the first `width` pixels of each row, a multiple of 16, with one count for two neighbours.
void count_pairs(const Image& image, int width, int* counts, int first_row, int end_row) {
  const ScratchScope scratch;
  int* pairs = allocate_zeros<int>(256 * 256);
  for (int y = first_row; y < end_row; ++y) {
    for (const uint8_t *pixel = image.row(y), *end = pixel + width; pixel < end; pixel += 16) {
      OCELLUS_UNROLL
      for (int i = 0; i < 16; i += 2) ++pairs[load<uint16_t>(pixel + i)];
    }
  }
  for (int second = 0; second < 256; ++second) {
    I32x4 total = {};
    for (int first = 0; first < 256; first += 8, pairs += 8) {
      OCELLUS_UNROLL
      for (int i = 0; i < 8; i += 4) {
        total += load<I32x4>(pairs + i);
        store(counts + first + i, load<I32x4>(counts + first + i) + load<I32x4>(pairs + i));
      }
    }
    counts[second] += sum_of_four(total);
  }
}

}  // namespace

// Adds the rows from `first_row` to before `end_row` to the histogram.
OCELLUS_EXPORT void count_levels(const Image& image, Histogram& histogram, int first_row, int end_row) {
  // With fewer pixels, clearing and summing the counts of pairs costs more than they save.
  constexpr int kLeastPaired = 200000;
  int paired = OCELLUS_SIMD ? image.width / 16 * 16 : 0;
  if (paired * (end_row - first_row) < kLeastPaired) paired = 0;
  if (paired > 0) count_pairs(image, paired, histogram.counts, first_row, end_row);
  for (int y = first_row; y < end_row; ++y)
    count_pixels(image.row(y) + paired, image.width - paired, histogram);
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
