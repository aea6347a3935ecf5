// The median of a square of any odd side up to 255, with a replicated border, in a time that does not depend
// on the side (Perreault and Hébert, "Median Filtering in Constant Time", 2007).
//
// Each column has a coarse histogram of its pixels' high four bits, and for each of those a fine one of the
// low four. A window's histograms are sums of its columns', and a fine one is brought up to date only when
// the median lies in it. All are cumulative, so that one comparison finds a rank. A column's counts fit
// bytes, and a window's fit 16 bits.

#include "image/median/median.h"
#include "image/window/window.h"
#include "image/window/words.h"

#if OCELLUS_SIMD

namespace ocellus {
namespace {

constexpr int kBins = 16;
// After the fine histograms of a column or a window comes the coarse one.
constexpr int kCoarse = kBins;
static_assert(kMedianCounts == (kBins + 1) * kBins);

// From place 16 - bin on, this masks the counts that a pixel in that bin is part of.
constexpr uint8_t kStep[2 * kBins] = {0,   0,   0,   0,   0,   0,   0,   0,   0,   0,   0,
                                      0,   0,   0,   0,   0,   255, 255, 255, 255, 255, 255,
                                      255, 255, 255, 255, 255, 255, 255, 255, 255, 255};
constexpr uint8_t kEmpty[kBins] = {};

struct Histogram {
  UnsignedWords counts[kBins / kWordLanes];

  OCELLUS_INLINE void move(const uint8_t* entering, const uint8_t* leaving) {
    OCELLUS_UNROLL
    for (int i = 0; i < kBins; i += kWordLanes)
      counts[i / kWordLanes] += load_unsigned_words(entering + i) - load_unsigned_words(leaving + i);
  }

  // The bin of the pixel that has `rank` others before it.
  OCELLUS_INLINE int bin_of(uint16_t rank) const {
    return __builtin_popcount(lane_bits(narrow_signed(counts[0] <= rank, counts[1] <= rank)));
  }
};

// One kind of histogram for all columns, then the next.
struct Columns {
  uint8_t* counts;
  int width;

  uint8_t* at(int kind, int x) const { return counts + (kind * width + x) * kBins; }
  const uint8_t* nearest(int kind, int x) const { return at(kind, clamp(x, 0, width - 1)); }
};

// `sign` is 1 to add the row's pixels, and -1 to take them away.
OCELLUS_APART void count_row(Columns columns, const uint8_t* row, int sign) {
  const auto unit = splat<Bytes>(static_cast<uint8_t>(sign));
  const auto count_in = [unit](uint8_t* counts, int bin) {
    store(counts, load<Bytes>(counts) + (load<Bytes>(kStep + kBins - bin) & unit));
  };
  for (int x = 0; x < columns.width; ++x) {
    const int pixel = row[x];
    count_in(columns.at(kCoarse, x), pixel / kBins);
    count_in(columns.at(pixel / kBins, x), pixel % kBins);
  }
}

// Moves a histogram from the window about column `from` to that about `x`, or sums it afresh if that is less
// work.
OCELLUS_INLINE void catch_up(Histogram& histogram, Columns columns, int kind, int reach, int from, int x) {
  const bool is_fresh = x - from > 2 * reach;
  if (is_fresh) histogram = {};
  for (int i = max(from, x - 2 * reach - 1); i < x; ++i)
    histogram.move(columns.nearest(kind, i + reach + 1),
                   is_fresh ? kEmpty : columns.nearest(kind, i - reach));
}

OCELLUS_APART void median_row(Columns columns, int side, uint8_t* to) {
  const int reach = side / 2;
  const int rank = side * side / 2;
  Histogram coarse{};
  for (int i = -reach - 1; i < reach; ++i) coarse.move(columns.nearest(kCoarse, i), kEmpty);
  Histogram fine[kBins];
  // The column about which each fine histogram was last summed.
  int summed_at[kBins];
  for (int& x : summed_at) x = -side;
  uint16_t below[kBins + 1] = {};
  for (int x = 0; x < columns.width; ++x) {
    coarse.move(columns.nearest(kCoarse, x + reach), columns.nearest(kCoarse, x - reach - 1));
    const int high = coarse.bin_of(rank);
    store(below + 1, coarse);
    Histogram histogram = fine[high];
    catch_up(histogram, columns, high, reach, summed_at[high], x);
    fine[high] = histogram;
    summed_at[high] = x;
    to[x] = high * kBins + histogram.bin_of(rank - below[high]);
  }
}

}  // namespace

void median_by_columns(const Image& source, const Image& target, int side, uint8_t* counts, int first_row,
                       int end_row) {
  const Window window(source, Border::kReplicate, 0, side / 2, first_row, end_row);
  const Columns columns{counts, source.width};
  if (first_row == 0) {
    __builtin_memset(counts, 0, kMedianCounts * source.width);
    for (int i = 0; i < side - 1; ++i) count_row(columns, window.rows(0)[i], 1);
  }
  for (int y = first_row; y < end_row; ++y) {
    count_row(columns, window.rows(y)[side - 1], 1);
    median_row(columns, side, target.row(y));
    count_row(columns, window.rows(y)[0], -1);
  }
}

}  // namespace ocellus

#endif
