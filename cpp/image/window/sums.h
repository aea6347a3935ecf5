// Weighted sums along a line of 16-bit values, in 32 bits, for as many pixels as Bytes has lanes.
#pragma once

#include "image/lanes.h"

namespace ocellus {

#if OCELLUS_SIMD

// The even and the odd pixels of the first eight, and then those of the next eight.
using Sum = I32x4;
constexpr int kSums = 4;

// `count` is odd, and a zero follows the taps, which are taken in pairs.
OCELLUS_INLINE void add_weighted(Sum* sums, const int16_t* line, const int16_t* taps, int count) {
  for (const int16_t* end = taps + count; taps < end; taps += 2, line += 2) {
    const auto pair = as<I16x8>(splat<I32x4>(load<int>(taps)));
    OCELLUS_UNROLL
    for (int i = 0; i < kSums; ++i) sums[i] += dot(load<I16x8>(line + i / 2 * 8 + i % 2), pair);
  }
}

// The sums are from 0 to 255.
OCELLUS_INLINE Bytes to_bytes(const Sum* sums) {
  return narrow_unsigned(as<I16x8>(sums[0] | sums[1] << 16), as<I16x8>(sums[2] | sums[3] << 16));
}

#else

using Sum = int;
constexpr int kSums = 1;

OCELLUS_INLINE void add_weighted(Sum* sums, const int16_t* line, const int16_t* taps, int count) {
  for (int i = 0; i < count; ++i) *sums += line[i] * taps[i];
}

OCELLUS_INLINE Bytes to_bytes(const Sum* sums) { return *sums; }

#endif

}  // namespace ocellus
