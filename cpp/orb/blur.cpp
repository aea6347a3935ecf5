// ORB's 7 x 7 Gaussian of sigma 2, in single precision and in OpenCV's order of operations: along rows from
// left to right, then down columns from the centre outwards, and one rounding to even.
//
// Only the surroundings of keypoints are blurred, in upright strips, and these never reach a border.

#include "core/scheduling.h"
#include "core/simd.h"
#include "orb/orb.h"

namespace ocellus {
namespace {

constexpr int kStrip = 16;
constexpr int kRadius = 3;
constexpr float kTaps[kRadius + 1] = {0.21610594F, 0.19071282F, 0.13107488F, 0.07015932F};
// Adding this leaves a value's rounding in the low bits.
constexpr float kRounder = 8388608.0F;

// `rows` is the topmost of seven, which lie kStrip floats apart.
template <class Lanes>
OCELLUS_INLINE Lanes blur_column(const float* rows) {
  const auto row = [rows](int offset) { return load<Lanes>(rows + (kRadius + offset) * kStrip); };
  Lanes sum = kTaps[0] * row(0);
  OCELLUS_UNROLL
  for (int i = 1; i <= kRadius; ++i) sum += kTaps[i] * (row(i) + row(-i));
  return sum + kRounder;
}

#if OCELLUS_SIMD

// Vector j holds pixels j, j + 4, j + 8 and j + 12, so bytes come apart and together without shuffles.
OCELLUS_INLINE void blur_row(const uint8_t* left, float* out) {
  F32x4 sums[4];
  OCELLUS_UNROLL
  for (int i = 0; i < 4 + 2 * kRadius; ++i) {
    const F32x4 pixels = to_float(load<I32x4>(left + i) & 255);
    OCELLUS_UNROLL
    for (int j = 0; j < 4; ++j) {
      const int tap = __builtin_abs(i - j - kRadius);
      if (tap <= kRadius) sums[j] = i == j ? kTaps[tap] * pixels : sums[j] + kTaps[tap] * pixels;
    }
    if (i >= 2 * kRadius) store(out + 4 * (i - 2 * kRadius), sums[i - 2 * kRadius]);
  }
}

OCELLUS_INLINE void blur_columns(const float* rows, uint8_t* out) {
  U32x4 bytes = splat<U32x4>(as<uint32_t>(kRounder));
  OCELLUS_UNROLL
  for (int j = 0; j < 4; ++j) {
    bytes ^= as<U32x4>(blur_column<F32x4>(rows + 4 * j)) << 8 * j;
    if (j < 3) settle(bytes);
  }
  store(out, bytes);
}

#else

// `partial[i]` is the sum of the first i + 1 terms of an output, so each product serves two taps.
OCELLUS_INLINE void blur_row(const uint8_t* left, float* out) {
  float partial[2 * kRadius + 1] = {};
  for (int x = 0; x < kStrip + 2 * kRadius; ++x) {
    const float pixel = left[x];
    OCELLUS_UNROLL
    for (int i = 2 * kRadius; i > 0; --i)
      partial[i] = partial[i - 1] + kTaps[__builtin_abs(i - kRadius)] * pixel;
    partial[0] = kTaps[kRadius] * pixel;
    if (x >= 2 * kRadius) out[x - 2 * kRadius] = partial[2 * kRadius];
  }
}

OCELLUS_INLINE void blur_columns(const float* rows, uint8_t* out) {
  for (int x = 0; x < kStrip; ++x) out[x] = as<uint32_t>(blur_column<float>(rows + x));
}

#endif

// How many rows up and down the pattern can reach, at this many columns from its keypoint or more. Its
// farthest point is (13, 13), and rounding moves a turned one by up to a half each way.
constexpr uint8_t kReaches[kReach + 1] = {18, 18, 18, 18, 18, 18, 18, 17, 17, 16,
                                          16, 15, 14, 13, 12, 11, 10, 8,  6};

// The rows of one strip that wait to be blurred.
struct RowRange {
  int top;
  int bottom;
};

// No descriptor reads the columns before the first strip, so the last strip may spill into them.
constexpr int kFirstColumn = kEdge - kReach;

OCELLUS_APART void blur_range(const Image& image, int strip, RowRange range, float* rows, uint8_t* blurred) {
  if (range.bottom == 0) return;
  const int width = image.width;
  const int stride = image.stride;
  const int left = kFirstColumn + strip * kStrip;
  const float* end = rows + (range.bottom - range.top) * kStrip;
  const uint8_t* from = image.row(range.top - kRadius) + left - kRadius;
  for (float* row = rows; row < end + 2 * kRadius * kStrip; row += kStrip, from += stride)
    blur_row(from, row);
  uint8_t* to = blurred + range.top * width + left;
  for (const float* row = rows; row < end; row += kStrip, to += width) blur_columns(row, to);
}

}  // namespace

void blur_around(const Image& image, Keypoints keypoints, uint8_t* blurred) {
  const ScratchScope scope;
  const int strips = image.width / kStrip;
  auto* ranges = allocate_zeros<RowRange>(strips);
  auto* rows = allocate_array<float>(image.height * kStrip);
  for (const Keypoint& point : keypoints) {
    const int last = (point.x + kReach - kFirstColumn) / kStrip;
    for (int strip = (point.x - kReach - kFirstColumn) / kStrip; strip <= last; ++strip) {
      RowRange& range = ranges[strip];
      const int left = kFirstColumn + strip * kStrip;
      const int reach = kReaches[max(max(left - point.x, point.x - (left + kStrip - 1)), 0)];
      if (point.y - kReach > range.bottom + kRadius) {
        blur_range(image, strip, range, rows, blurred);
        range.top = point.y;
      }
      range.top = min(range.top, point.y - reach);
      range.bottom = max(range.bottom, point.y + reach + 1);
    }
  }
  for (int strip = 0; strip < strips; ++strip) blur_range(image, strip, ranges[strip], rows, blurred);
}

}  // namespace ocellus
