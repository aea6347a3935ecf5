// The median of 3 x 3 or 5 x 5 pixels, with a replicated border, by sorting networks.
//
// Each column is sorted once, for all the windows that hold it. Sorting each rank across a window then leaves
// its pixels in order both ways, and the median is found on the diagonals that run against that order.

#include "image/lanes.h"
#include "image/median/median.h"
#include "image/window/window.h"

#if OCELLUS_SIMD

namespace ocellus {
namespace {

OCELLUS_INLINE void order(Bytes& low, Bytes& high) {
  const Bytes least = min(low, high);
  high = max(low, high);
  low = least;
}

// The compiler drops the steps whose results are not used.
template <int kSide>
OCELLUS_INLINE void sort(Bytes* v) {
  constexpr int kOfThree[][2] = {{0, 1}, {1, 2}, {0, 1}};
  constexpr int kOfFive[][2] = {{0, 3}, {1, 4}, {0, 2}, {1, 3}, {0, 1}, {2, 4}, {1, 2}, {3, 4}, {2, 3}};
  OCELLUS_UNROLL
  for (int i = 0; i < (kSide == 3 ? 3 : 9); ++i) {
    const int* pair = kSide == 3 ? kOfThree[i] : kOfFive[i];
    order(v[pair[0]], v[pair[1]]);
  }
}

// `ranks[i]` is the line of each column's i-th least pixel, from the window's left on.
template <int kSide>
OCELLUS_INLINE Bytes median_at(uint8_t* const* ranks, int x) {
  Bytes diagonal[kSide];
  // The greatest on the diagonal before that one, and the least on the one after it.
  Bytes before{};
  auto after = splat<Bytes, uint8_t>(255);
  OCELLUS_UNROLL
  for (int i = 0; i < kSide; ++i) {
    const uint8_t* from = opaque(ranks[i] + x - kSide / 2);
    Bytes across[kSide];
    OCELLUS_UNROLL
    for (int j = 0; j < kSide; ++j) across[j] = load<Bytes>(from + j);
    sort<kSide>(across);
    diagonal[i] = across[kSide - 1 - i];
    if (i < kSide - 1) before = max(before, across[kSide - 2 - i]);
    if (i > 0) after = min(after, across[kSide - i]);
    if (kSide == 5) settle(diagonal[i]);
  }
  sort<kSide>(diagonal);
  if constexpr (kSide == 3) return diagonal[1];
  Bytes last[] = {before, after, diagonal[2]};
  sort<3>(last);
  return last[1];
}

template <int kSide>
OCELLUS_APART void median_row(const Window& window, int y, uint8_t* const* lines, int width, uint8_t* to) {
  const uint8_t* rows[kSide];
  uint8_t* ranks[kSide];
  OCELLUS_UNROLL
  for (int i = 0; i < kSide; ++i) {
    rows[i] = window.rows(y)[i];
    ranks[i] = lines[i];
  }
  for (int x = 0; x < width; x += kByteLanes) {
    Bytes column[kSide];
    OCELLUS_UNROLL
    for (int i = 0; i < kSide; ++i) column[i] = load<Bytes>(rows[i] + x);
    sort<kSide>(column);
    OCELLUS_UNROLL
    for (int i = 0; i < kSide; ++i) store(ranks[i] + x, column[i]);
  }
  for (int i = 0; i < kSide; ++i) window.fill_margins(lines[i]);
  for (int x = 0; x < width; x += kByteLanes) store(to + x, median_at<kSide>(ranks, x));
}

}  // namespace

void median_by_network(const Image& source, const Image& target, int side, int first_row, int end_row) {
  const Window window(source, Border::kReplicate, side / 2, side / 2, first_row, end_row);
  uint8_t* lines[5];
  for (uint8_t*& line : lines) line = window.new_line<uint8_t>();
  for (int y = first_row; y < end_row; ++y) {
    if (side == 3)
      median_row<3>(window, y, lines, source.width, target.row(y));
    else
      median_row<5>(window, y, lines, source.width, target.row(y));
  }
}

}  // namespace ocellus

#endif
