// Comparisons of sixteen pixels at once. Without SIMD they are the bytes of two 64-bit words.
#pragma once

#include "core/simd.h"

namespace ocellus {

#if OCELLUS_SIMD

using Packed = U8x16;

OCELLUS_INLINE Packed at_least(Packed a, Packed b) { return as<Packed>(a >= b); }
OCELLUS_INLINE Packed darker(Packed a, Packed b) { return min(a, b); }
OCELLUS_INLINE Packed brighter(Packed a, Packed b) { return max(a, b); }

#else

using Packed = U64x2;

// 255 where a is at least b. The low seven bits are subtracted with no borrow, and decide if the top bits are
// equal.
OCELLUS_INLINE Packed at_least(Packed a, Packed b) {
  constexpr uint64_t kTops = 0x8080808080808080;
  const Packed low = (a | kTops) - (b & ~kTops);
  const Packed tops = (low ^ ((low ^ a) & (a ^ b))) & kTops;
  return (tops << 1) - (tops >> 7);
}

OCELLUS_INLINE Packed darker(Packed a, Packed b) { return a ^ ((a ^ b) & at_least(a, b)); }
OCELLUS_INLINE Packed brighter(Packed a, Packed b) { return b ^ ((a ^ b) & at_least(a, b)); }

#endif

constexpr int kPackedPixels = sizeof(Packed);

}  // namespace ocellus
