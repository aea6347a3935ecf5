// The size of Sobel's derivatives, or of their sum. The derivative along an axis has the taps `derive` along
// it and `smooth` across it. The border is reflect-101, and sizes saturate at 255. The mean of two is rounded
// with halves to even. Column sums are at most 64 * 255 for seven taps, which fits 16 bits.

#include "image/window/sums.h"
#include "image/window/window.h"

namespace ocellus {

// Of the derivatives along x and y: the size of one, the mean of both sizes, or the size of their sum.
OCELLUS_SHARED enum class Derivative : int { kX, kY, kBoth, kSum };

namespace {

struct Taps {
  const int16_t* smooth;
  const int16_t* derive;
  int count;
};

OCELLUS_APART void sum_columns(const uint8_t* const* rows, Taps taps, int width, int16_t* smoothed,
                               int16_t* derived) {
  for (int x = 0; x < width; x += kWordLanes) {
    Words smooth{};
    Words derive{};
    for (int i = 0; i < taps.count; ++i) {
      const Words pixels = load_words(rows[i] + x);
      smooth += pixels * taps.smooth[i];
      derive += pixels * taps.derive[i];
    }
    store(smoothed + x, smooth);
    store(derived + x, derive);
  }
}

OCELLUS_INLINE Bytes sizes_of(Sum* sums) {
  OCELLUS_UNROLL
  for (int i = 0; i < kSums; ++i) sums[i] = min(abs(sums[i]), splat<Sum>(255));
  return to_bytes(sums);
}

OCELLUS_INLINE Bytes mean_to_even(Bytes a, Bytes b) {
  const Bytes floor = (a & b) + ((a ^ b) >> 1);
  return floor + ((a ^ b) & floor & 1);
}

// Compiled for speed, it would have a copy of its loop for each kind.
OCELLUS_COLD void sum_along(const int16_t* smoothed, const int16_t* derived, Taps taps, Derivative kind,
                            int width, uint8_t* to) {
  for (int x = 0; x < width; x += kByteLanes) {
    Sum sums[kSums] = {};
    Bytes along_x{};
    if (kind != Derivative::kY) add_weighted(sums, smoothed + x, taps.derive, taps.count);
    if (kind == Derivative::kBoth) {
      along_x = sizes_of(sums);
      OCELLUS_UNROLL
      for (Sum& sum : sums) sum = Sum{};
    }
    if (kind != Derivative::kX) add_weighted(sums, derived + x, taps.smooth, taps.count);
    const Bytes sizes = sizes_of(sums);
    store(to + x, kind == Derivative::kBoth ? mean_to_even(along_x, sizes) : sizes);
  }
}

}  // namespace

// `smooth` and `derive` are each `count` taps and a zero. `count` is 3, 5 or 7.
OCELLUS_EXPORT void derivative_filter(const Image& source, const Image& target, Derivative kind,
                                      const int16_t* smooth, const int16_t* derive, int count, int first_row,
                                      int end_row) {
  const ScratchScope scratch;
  const Taps taps{smooth, derive, count};
  const int reach = count / 2;
  const Window window(source, Border::kReflect, reach, reach, first_row, end_row);
  auto* smoothed = window.new_line<int16_t>();
  auto* derived = window.new_line<int16_t>();
  for (int y = first_row; y < end_row; ++y) {
    sum_columns(window.rows(y), taps, source.width, smoothed, derived);
    window.fill_margins(smoothed);
    window.fill_margins(derived);
    sum_along(smoothed - reach, derived - reach, taps, kind, source.width, target.row(y));
  }
}

}  // namespace ocellus
