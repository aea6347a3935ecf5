// Gaussian smoothing with symmetric taps: down the columns, and then along the rows. Column sums are rounded
// to 1/256 of a grey level, which loses nothing if the taps are whole 256ths, as those of OpenCV's blur are.
//
// A blur's border is reflect-101, and it rounds halves up. A threshold's mean has a replicated border, and
// rounds halves to even, as OpenCV's floats do.

#include "image/window/local_threshold.h"
#include "image/window/sums.h"
#include "image/window/window.h"

namespace ocellus {

// The taps of one axis add up to 2 to this power.
OCELLUS_SHARED constexpr int kGaussianTapBits = 14;

OCELLUS_SHARED struct GaussianTaps {
  // The first reach_y taps, half of the centre's, and a zero.
  const int16_t* down;
  // 2 * reach_x + 1 taps and a zero.
  const int16_t* along;
  int reach_x;
  int reach_y;
};

namespace {

// Of a line's values, and of the sums along it.
constexpr int kLineFraction = 8;
constexpr int kSumFraction = kLineFraction + kGaussianTapBits;
// Lines hold each value less this, since `dot` takes signed ones.
constexpr int kBias = 32768;

// Rows that lie as far above the centre as below share a tap. It may read one row past the centre.
OCELLUS_APART void sum_columns(const uint8_t* const* rows, const int16_t* taps, int reach, int width,
                               int16_t* line) {
  constexpr int kShift = kGaussianTapBits - kLineFraction;
  for (int x = 0; x < width; x += kByteLanes) {
    Sum sums[kSums];
    OCELLUS_UNROLL
    for (Sum& sum : sums) sum = splat<Sum>((1 << kShift) / 2 - (kBias << kShift));
    const uint8_t* const* above = rows;
    const uint8_t* const* below = rows + 2 * reach - 1;
#if OCELLUS_SIMD
    for (const int16_t* tap = taps; above <= below + 1; tap += 2, above += 2, below -= 2) {
      const auto pair = as<I16x8>(splat<I32x4>(load<int>(tap)));
      const uint8_t* from[] = {opaque(above[0] + x), opaque(below[1] + x), opaque(above[1] + x),
                               opaque(below[0] + x)};
      OCELLUS_UNROLL
      for (int i = 0; i < 2; ++i) {
        const Words outer = load_words(from[0] + 8 * i) + load_words(from[1] + 8 * i);
        const Words inner = load_words(from[2] + 8 * i) + load_words(from[3] + 8 * i);
        sums[2 * i] += dot(__builtin_shufflevector(outer, inner, 0, 8, 1, 9, 2, 10, 3, 11), pair);
        sums[2 * i + 1] += dot(__builtin_shufflevector(outer, inner, 4, 12, 5, 13, 6, 14, 7, 15), pair);
      }
    }
    store(line + x, narrow_signed(sums[0] >> kShift, sums[1] >> kShift));
    store(line + x + 8, narrow_signed(sums[2] >> kShift, sums[3] >> kShift));
#else
    for (int i = 0; i <= reach; ++i) sums[0] += taps[i] * (above[i][x] + below[1 - i][x]);
    line[x] = static_cast<int16_t>(sums[0] >> kShift);
#endif
  }
}

// `to_even` is 1 if halves are rounded to even, and 0 if they are rounded up.
OCELLUS_APART void sum_along(const int16_t* line, const int16_t* taps, int count, int to_even, int width,
                             uint8_t* to) {
  const auto start = splat<Sum>((kBias << kGaussianTapBits) + (1 << kSumFraction) / 2 - to_even);
  const auto parity = splat<Sum>(to_even);
  for (int x = 0; x < width; x += kByteLanes) {
    Sum sums[kSums];
    OCELLUS_UNROLL
    for (Sum& sum : sums) sum = start;
    add_weighted(sums, line + x, taps, count);
    // With `to_even`, a half now lies just below a whole number, and goes up to it from an odd one.
    OCELLUS_UNROLL
    for (Sum& sum : sums) sum = (sum + (sum >> kSumFraction & parity)) >> kSumFraction;
    store(to + x, to_bytes(sums));
  }
}

}  // namespace

// Blurs, or else thresholds against the mean if `threshold` is not null.
OCELLUS_EXPORT void gaussian_filter(const Image& source, const Image& target, const GaussianTaps& taps,
                                    const LocalThreshold* threshold, int first_row, int end_row) {
  const ScratchScope scratch;
  const bool is_mean = threshold != nullptr;
  const auto [down, along, reach_x, reach_y] = taps;
  const Window window(source, is_mean ? Border::kReplicate : Border::kReflect, reach_x, reach_y + 1,
                      first_row, end_row);
  auto* line = window.new_line<int16_t>();
  const int width = source.width;
  for (int y = first_row; y < end_row; ++y) {
    sum_columns(window.rows(y) + 1, down, reach_y, width, line);
    window.fill_margins(line);
    sum_along(line - reach_x, along, 2 * reach_x + 1, is_mean ? 1 : 0, width, target.row(y));
    if (is_mean) threshold_row(*threshold, source.row(y), target.row(y), width);
  }
}

}  // namespace ocellus
