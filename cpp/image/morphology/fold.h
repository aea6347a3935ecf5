// The one step of all morphology: the least or the greatest of several lines of pixels.
#pragma once

#include "core/scheduling.h"
#include "image/packed.h"

namespace ocellus {

template <bool kIsDilation>
OCELLUS_INLINE Packed extreme(Packed a, Packed b) {
  return kIsDilation ? brighter(a, b) : darker(a, b);
}

template <bool kIsDilation>
OCELLUS_INLINE void fold_lines(const uint8_t* first, const uint8_t* others, int step, int count, uint8_t* to,
                               int length) {
  constexpr int kAtOnce = OCELLUS_SIMD ? 4 : 1;
  for (const uint8_t* end = to + length; to < end; to += kAtOnce * kPackedPixels) {
    Packed best[kAtOnce];
    OCELLUS_UNROLL
    for (int k = 0; k < kAtOnce; ++k) best[k] = load<Packed>(first + k * kPackedPixels);
    const uint8_t* line = others;
    for (int left = count; left > 0; --left, line += step) {
      OCELLUS_UNROLL
      for (int k = 0; k < kAtOnce; ++k)
        best[k] = extreme<kIsDilation>(best[k], load<Packed>(line + k * kPackedPixels));
    }
    OCELLUS_UNROLL
    for (int k = 0; k < kAtOnce; ++k) store(to + k * kPackedPixels, best[k]);
    first += kAtOnce * kPackedPixels;
    others += kAtOnce * kPackedPixels;
  }
}

// to[x] becomes the extreme of first[x] and others[x + i * step], for i under `count`. All lines need the
// slack of an image. `to` may overlap a line that starts at it or after it.
OCELLUS_APART inline void fold(bool is_dilation, const uint8_t* first, const uint8_t* others, int step,
                               int count, uint8_t* to, int length) {
  if (is_dilation) return fold_lines<true>(first, others, step, count, to, length);
  fold_lines<false>(first, others, step, count, to, length);
}

// Puts levels that never win before and after a row, up to a vector more than is asked for.
OCELLUS_INLINE void pad_row(bool is_dilation, uint8_t* row, int width, int left, int right) {
  const auto neutral = is_dilation ? Packed{} : ~Packed{};
  for (int x = 0; x < max(left, right); x += kPackedPixels) {
    store(row - x - kPackedPixels, neutral);
    store(row + width + x, neutral);
  }
}

}  // namespace ocellus
