// The one step of all morphology: the least or the greatest of several lines of pixels.
#pragma once

#include "core/scheduling.h"
#include "image/lanes.h"

namespace ocellus {

template <bool kIsDilation>
OCELLUS_INLINE Bytes extreme(Bytes a, Bytes b) {
  return kIsDilation ? max(a, b) : min(a, b);
}

template <bool kIsDilation>
OCELLUS_INLINE void fold_lines(const uint8_t* first, const uint8_t* others, int step, int count, uint8_t* to,
                               int length) {
  for (const uint8_t* end = to + length; to < end; to += 4 * kByteLanes) {
    Bytes best[4];
    OCELLUS_UNROLL
    for (int k = 0; k < 4; ++k) best[k] = load<Bytes>(first + k * kByteLanes);
    const uint8_t* line = others;
    for (int left = count; left > 0; --left, line += step) {
      OCELLUS_UNROLL
      for (int k = 0; k < 4; ++k) best[k] = extreme<kIsDilation>(best[k], load<Bytes>(line + k * kByteLanes));
    }
    OCELLUS_UNROLL
    for (int k = 0; k < 4; ++k) store(to + k * kByteLanes, best[k]);
    first += 4 * kByteLanes;
    others += 4 * kByteLanes;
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
  const auto neutral = splat<Bytes>(static_cast<uint8_t>(is_dilation ? 0 : 255));
  for (int x = 0; x < max(left, right); x += kByteLanes) {
    store(row - x - kByteLanes, neutral);
    store(row + width + x, neutral);
  }
}

}  // namespace ocellus
