// Gaussian smoothing with symmetric taps: down the columns, and then along the rows.
//
// A blur has OpenCV's taps, which add up to 256, and its border, reflect-101. Column sums are at most 65,280,
// so nothing is lost before the one rounding, which takes halves up.
//
// A threshold's mean has taps that add up to 2^15, and a replicated border. Each term of a column sum is
// rounded to 1/128 of a grey level, and the mean is rounded with halves to even, as OpenCV's floats are.

#include "image/window/local_threshold.h"
#include "image/window/sums.h"
#include "image/window/window.h"
#include "image/window/words.h"

namespace ocellus {

OCELLUS_SHARED struct GaussianTaps {
  // 2 * reach_y + 1 taps.
  const int16_t* down;
  // 2 * reach_x + 1 taps and a zero. Those of a blur are multiplied by 64.
  const int16_t* along;
  int reach_x;
  int reach_y;
};

namespace {

// A blur's 8 + 14 bits, or a mean's 7 + 15.
constexpr int kFractionBits = 22;
// Lines hold each sum less this, since `dot` takes signed values.
constexpr uint16_t kBias = 32768;
// Vectors that share one load of a tap and of its rows' addresses.
constexpr int kGroup = OCELLUS_SIMD ? 4 : 2;

// `pixels` is the sum of two in a mean, whose `tap` is then doubled.
template <bool kIsMean>
OCELLUS_INLINE UnsignedWords weighted(UnsignedWords pixels, UnsignedWords tap) {
  if constexpr (!kIsMean) return pixels * tap;
  return as<UnsignedWords>(multiply_q15(as<Words, UnsignedWords>(pixels << 6), as<Words>(tap)));
}

// `taps` end with the centre's.
template <bool kIsMean>
OCELLUS_APART void sum_columns(const uint8_t* const* rows, const UnsignedWords* taps, int reach, int width,
                               int16_t* line) {
  for (int x = 0; x < width; x += kGroup * kWordLanes) {
    UnsignedWords sums[kGroup];
    OCELLUS_UNROLL
    for (int j = 0; j < kGroup; ++j) {
      const UnsignedWords centre = load_unsigned_words(rows[reach] + x + j * kWordLanes);
      sums[j] = weighted<kIsMean>(kIsMean ? centre + centre : centre, taps[reach]) ^ kBias;
    }
    for (int i = 0; i < reach; ++i) {
      const uint8_t* above = opaque(rows[i] + x);
      const uint8_t* below = opaque(rows[2 * reach - i] + x);
      OCELLUS_UNROLL
      for (int j = 0; j < kGroup; ++j) {
        sums[j] += weighted<kIsMean>(
            load_unsigned_words(above + j * kWordLanes) + load_unsigned_words(below + j * kWordLanes),
            taps[i]);
      }
    }
    OCELLUS_UNROLL
    for (int j = 0; j < kGroup; ++j) store(line + x + j * kWordLanes, sums[j]);
  }
}

template <bool kIsMean>
OCELLUS_APART void sum_along(const int16_t* line, const int16_t* taps, int count, int width, uint8_t* to) {
  constexpr int kStart = (kBias << (kIsMean ? 15 : 14)) + (1 << (kFractionBits - 1)) - (kIsMean ? 1 : 0);
  for (int x = 0; x < width; x += kByteLanes) {
    Sum sums[kSums];
    OCELLUS_UNROLL
    for (Sum& sum : sums) sum = splat<Sum>(kStart);
    add_weighted(sums, line + x, taps, count);
    OCELLUS_UNROLL
    for (Sum& sum : sums) {
      // A half now lies just below a whole number, and goes up to it if that is even.
      if constexpr (kIsMean) sum += sum >> kFractionBits & 1;
      sum >>= kFractionBits;
    }
    store(to + x, to_bytes(sums));
  }
}

// The taps 1 2 1 or 1 4 6 4 1, with which both passes fit 16 bits.
template <int kReach, class Value>
OCELLUS_INLINE UnsignedWords binomial(Value at) {
  if constexpr (kReach == 1) return at(0) + at(2) + at(1) + at(1);
  return at(0) + at(4) + at(2) + at(2) + ((at(1) + at(2) + at(3)) << 2);
}

template <int kReach>
OCELLUS_APART void binomial_row(const Window& window, int y, int width, int16_t* line, uint8_t* to) {
  const uint8_t* rows[2 * kReach + 1];
  OCELLUS_UNROLL
  for (int i = 0; i <= 2 * kReach; ++i) rows[i] = window.rows(y)[i];
  for (int x = 0; x < width; x += kByteLanes) {
    OCELLUS_UNROLL
    for (int j = 0; j < kByteLanes; j += kWordLanes)
      store(line + x + j, binomial<kReach>([&](int i) { return load_unsigned_words(rows[i] + x + j); }));
  }
  window.fill_margins(line);
  const auto half = splat<UnsignedWords, uint16_t>(opaque(1 << (4 * kReach - 1)));
  for (int x = 0; x < width; x += kByteLanes) {
    const int16_t* from = opaque(line + x - kReach);
    Words means[kWordsPerBytes];
    OCELLUS_UNROLL
    for (int j = 0; j < kWordsPerBytes; ++j) {
      const auto sum =
          binomial<kReach>([&](int i) { return load<UnsignedWords>(from + j * kWordLanes + i); });
      means[j] = as<Words, UnsignedWords>((sum + half) >> 4 * kReach);
    }
    store(to + x, to_bytes(means));
  }
}

}  // namespace

// Blurs with the taps 1 2 1 or 1 4 6 4 1 both ways, for a `reach` of 1 or 2.
OCELLUS_EXPORT void binomial_blur(const Image& source, const Image& target, int reach, int first_row,
                                  int end_row) {
  const ScratchScope scratch;
  const Window window(source, Border::kReflect, reach, reach, first_row, end_row);
  auto* line = window.new_line<int16_t>();
  for (int y = first_row; y < end_row; ++y) {
    if (reach == 1)
      binomial_row<1>(window, y, source.width, line, target.row(y));
    else
      binomial_row<2>(window, y, source.width, line, target.row(y));
  }
}

// Blurs, or else thresholds against the mean if `threshold` is not null.
OCELLUS_EXPORT void gaussian_filter(const Image& source, const Image& target, const GaussianTaps& taps,
                                    const LocalThreshold* threshold, int first_row, int end_row) {
  const ScratchScope scratch;
  const bool is_mean = threshold != nullptr;
  const auto [down, along, reach_x, reach_y] = taps;
  const Window window(source, is_mean ? Border::kReplicate : Border::kReflect, reach_x, reach_y, first_row,
                      end_row);
  auto* line = window.new_line<int16_t>();
  auto* down_lanes = allocate_array<UnsignedWords>(reach_y + 1);
  for (int i = 0; i <= reach_y; ++i)
    down_lanes[i] = splat<UnsignedWords, uint16_t>(is_mean && i < reach_y ? 2 * down[i] : down[i]);

  const int width = source.width;
  for (int y = first_row; y < end_row; ++y) {
    (is_mean ? sum_columns<true> : sum_columns<false>)(window.rows(y), down_lanes, reach_y, width, line);
    window.fill_margins(line);
    (is_mean ? sum_along<true> : sum_along<false>)(line - reach_x, along, 2 * reach_x + 1, width,
                                                   target.row(y));
    if (is_mean) threshold_row(*threshold, source.row(y), target.row(y), width);
  }
}

}  // namespace ocellus
