// What `measure` needs beside a histogram: sums of the Laplacian and of its square, over the pixels that a
// mask keeps.
//
//   L = I(x - 1, y) + I(x + 1, y) + I(x, y - 1) + I(x, y + 1) - 4 I(x, y), with a reflected border
//
// A mask keeps its pixels of 128 or more. All sums are exact.

#include "core/arena.h"
#include "core/border.h"
#include "core/image.h"
#include "image/lanes.h"

namespace ocellus {

OCELLUS_SHARED struct LaplacianSums {
  double count, sum, squares;
};

namespace {

#if OCELLUS_SIMD

struct RowSums {
  I16x8 count = {};
  I32x4 sum = {};
  U32x4 squares = {};  // A lane takes at most 4,096 squares of 1,020, which fits.

  OCELLUS_INLINE void add(I16x8 keeps, I16x8 values) {
    count += keeps;
    sum += add_pairs(values);
    squares += as<U32x4>(dot(values, values));
  }
  OCELLUS_INLINE void add_to(LaplacianSums& sums) const {
    sums.count += sum_of_four(add_pairs(count));
    sums.sum += sum_of_four(sum);
    sums.squares += static_cast<double>(squares[0]) + squares[1] + squares[2] + squares[3];
  }
};

#else

struct RowSums {
  int count = 0, sum = 0;
  int64_t squares = 0;

  OCELLUS_INLINE void add(int keeps, int value) {
    count += keeps;
    sum += value;
    squares += static_cast<int64_t>(value) * value;
  }
  OCELLUS_INLINE void add_to(LaplacianSums& sums) const {
    sums.count += count;
    sums.sum += sum;
    sums.squares += static_cast<double>(squares);
  }
};

#endif

}  // namespace

// Adds a range of rows to the sums. `mask` may be null.
OCELLUS_EXPORT void sum_laplacian(const Image& image, const Image* mask, LaplacianSums& sums, int first_row,
                                  int end_row) {
  const ScratchScope scope;
  const int width = image.width;
  uint8_t* const row = allocate_zeros<uint8_t>(width + kImageSlack) + 1;
  // The mask's row, which keeps nothing past its end.
  auto* const kept = allocate_zeros<uint8_t>(width + kImageSlack);
  __builtin_memset(kept, 255, width);
  for (int y = first_row; y < end_row; ++y) {
    const uint8_t* above = image.row(border_index(y - 1, image.height, Border::kReflect));
    const uint8_t* below = image.row(border_index(y + 1, image.height, Border::kReflect));
    __builtin_memcpy(row, image.row(y), width);
    row[-1] = row[min(1, width - 1)];
    row[width] = row[max(0, width - 2)];
    if (mask != nullptr) __builtin_memcpy(kept, mask->row(y), width);
    RowSums totals;
    for (int x = 0; x < width; x += kWordLanes) {
      const auto at = [x](const uint8_t* line) { return load_words(line + x); };
      const auto keeps = static_cast<Words>(at(kept) >> 7);
      const auto laplacian = at(row - 1) + at(row + 1) + at(above) + at(below) - 4 * at(row);
      totals.add(keeps, static_cast<Words>(laplacian & -keeps));
    }
    totals.add_to(sums);
  }
}

// Blackens what the mask does not keep, in a range of rows. It writes nothing outside them.
OCELLUS_EXPORT void blacken_masked(const Image& image, const Image& mask, int first_row, int end_row) {
  const int width = image.width;
  for (int y = first_row; y < end_row; ++y) {
    const uint8_t* kept = mask.row(y);
    uint8_t* row = image.row(y);
    int x = 0;
#if OCELLUS_SIMD
    for (; x + kByteLanes <= width; x += kByteLanes) {
      store(row + x, load<I8x16>(row + x) & as<I8x16>(load<I8x16>(kept + x) < 0));
    }
#endif
    for (; x < width; ++x) row[x] = kept[x] >= 128 ? row[x] : 0;
  }
}

}  // namespace ocellus
