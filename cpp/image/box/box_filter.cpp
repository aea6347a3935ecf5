// The mean of a box, from running sums, so that its size costs nothing. An even side reaches further up or
// to the left. A blur's border is reflect-101, and a threshold's is replicated.
//
// Rounding is OpenCV's: for up to 256 pixels (sum + bias) * factor >> 23, and for more sum * (1 / area) in
// double precision, with halves to even. Sums fit 31 bits for sides of up to 2,900.

#include "image/window/local_threshold.h"
#include "image/window/window.h"

namespace ocellus {
namespace {

#if OCELLUS_SIMD

using Totals = U32x4;

OCELLUS_INLINE void add_differences(uint32_t* sums, Words differences) {
  store(sums, load<Totals>(sums) + as<Totals>(widen_low(differences)));
  store(sums + 4, load<Totals>(sums + 4) + as<Totals>(widen_high(differences)));
}

// Lane i is `total` and the steps up to lane i. All the steps are then added to `total`.
OCELLUS_INLINE Totals run_on(Totals& total, Totals steps) {
  steps += __builtin_shufflevector(Totals{}, steps, 3, 4, 5, 6);
  steps += __builtin_shufflevector(Totals{}, steps, 2, 3, 4, 5);
  const Totals running = total + steps;
  total += __builtin_shufflevector(steps, steps, 3, 3, 3, 3);
  return running;
}

OCELLUS_INLINE Totals rounded_product(Totals sums, double factor) {
  // Adding 2^52 leaves the rounded value in the low bits.
  const auto low_half = [factor](I32x4 v) {
    return as<Totals>(__builtin_convertvector(__builtin_shufflevector(v, v, 0, 1), F64x2) * factor + 0x1p52);
  };
  const auto v = as<I32x4>(sums);
  const I32x4 high = opaque(__builtin_shufflevector(v, v, 2, 3, 2, 3));
  return __builtin_shufflevector(low_half(v), low_half(high), 0, 2, 4, 6);
}

OCELLUS_INLINE Bytes to_bytes(const Totals* means) {
  const auto half = [means](int i) { return narrow_signed(as<I32x4>(means[i]), as<I32x4>(means[i + 1])); };
  return narrow_unsigned(half(0), half(2));
}

#else

using Totals = uint32_t;

OCELLUS_INLINE void add_differences(uint32_t* sums, int difference) { *sums += difference; }
OCELLUS_INLINE Totals run_on(Totals& total, Totals step) { return total += step; }
OCELLUS_INLINE Totals rounded_product(Totals sum, double factor) {
  return as<uint64_t>(sum * factor + 0x1p52);
}
OCELLUS_INLINE Bytes to_bytes(const Totals* means) { return min(*means, 255U); }

#endif

constexpr int kTotalLanes = OCELLUS_SIMD ? 4 : 1;
constexpr int kLargestSmallArea = 256;
constexpr int kFactorBits = 23;

OCELLUS_APART void move_down(uint32_t* sums, const uint8_t* entering, const uint8_t* leaving, int width) {
  for (int x = 0; x < width; x += kWordLanes)
    add_differences(sums + x, load_words(entering + x) - load_words(leaving + x));
}

// `before` is the column sum to the left of the first box. `mean_of` gets each box's sum and `bias`.
template <class Mean>
OCELLUS_APART void write_means(const uint32_t* before, int box_width, uint32_t bias, Mean mean_of, int width,
                               uint8_t* to) {
  for (int i = 0; i < box_width; ++i) bias += before[i];
  auto total = splat<Totals>(bias);
  for (int x = 0; x < width; x += kByteLanes) {
    const uint32_t* leaving = opaque(before + x);
    const uint32_t* entering = opaque(leaving + box_width);
    Totals means[kByteLanes / kTotalLanes];
    OCELLUS_UNROLL
    for (int i = 0; i < kByteLanes; i += kTotalLanes)
      means[i / kTotalLanes] = mean_of(run_on(total, load<Totals>(entering + i) - load<Totals>(leaving + i)));
    store(to + x, to_bytes(means));
  }
}

OCELLUS_INLINE void write_row(const uint32_t* before, int box_width, int area, int width, uint8_t* to) {
  if (area > kLargestSmallArea) {
    const auto mean_of = [factor = 1.0 / area](Totals sums) { return rounded_product(sums, factor); };
    write_means(before, box_width, 0, mean_of, width, to);
    return;
  }
  // A factor that was not rounded up is made good by the bias.
  const uint32_t factor = ((1 << kFactorBits) + area / 2) / area;
  const bool is_short = area > 1 && factor * area <= 1 << kFactorBits;
  const auto mean_of = [factor](Totals sums) { return sums * factor >> kFactorBits; };
  write_means(before, box_width, area / 2 + (is_short ? 1 : 0), mean_of, width, to);
}

}  // namespace

// The column sums that `box_filter` carries from one range of rows to the next.
OCELLUS_EXPORT uint32_t* new_box_sums(int width, int box_width) {
  const int margin = round_up(box_width / 2 + 1, 16);
  return allocate_zeros<uint32_t>(width + 2 * margin + kImageSlack) + margin;
}

// Blurs, or else thresholds against the mean if `threshold` is not null. Ranges follow each other from row 0.
OCELLUS_EXPORT void box_filter(const Image& source, const Image& target, int box_width, int box_height,
                               const LocalThreshold* threshold, uint32_t* sums, int first_row, int end_row) {
  const ScratchScope scratch;
  const int width = source.width;
  // It takes in the column and the row that the box has just left.
  const int reach_x = box_width / 2 + 1;
  const Window window(source, threshold != nullptr ? Border::kReplicate : Border::kReflect, reach_x,
                      box_height / 2 + 1, first_row, end_row);
  if (first_row == 0) {
    const auto* black = allocate_zeros<uint8_t>(width + kImageSlack);
    for (int i = 0; i < box_height; ++i) move_down(sums, window.rows(0)[i], black, width);
  }
  for (int y = first_row; y < end_row; ++y) {
    move_down(sums, window.rows(y)[box_height], window.rows(y)[0], width);
    window.fill_margins(sums);
    write_row(sums - reach_x, box_width, box_width * box_height, width, target.row(y));
    if (threshold != nullptr) threshold_row(*threshold, source.row(y), target.row(y), width);
  }
}

}  // namespace ocellus
