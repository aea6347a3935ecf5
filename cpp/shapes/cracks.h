// A crack is the gap between two pixels of a row, of which just one is zero. Crack x lies to the left of
// pixel x.
#pragma once

#include "core/simd.h"

namespace ocellus {

// Bit i says whether pixel i is not zero.
OCELLUS_INLINE unsigned nonzero_bits(const uint8_t* pixels) {
#if OCELLUS_SIMD
  return lane_bits(as<I8x16>(load<U8x16>(pixels) == 0)) ^ 0xffff;
#else
  unsigned bits = 0;
  for (int half = 0; half < 16; half += 8) {
    constexpr uint64_t kLowBits = 0x7f7f7f7f7f7f7f7f, kGather = 0x0002040810204081;
    const auto eight = load<uint64_t>(pixels + half);
    // The sum sets the top bit of each byte that has a low one, and the product gathers the eight top bits.
    bits |= static_cast<unsigned>(((((eight & kLowBits) + kLowBits) | eight) & ~kLowBits) * kGather >> 56)
            << half;
  }
  return bits;
#endif
}

// Calls `visit(x)` for the cracks from `first` to `width`, in order, until it returns false. Pixels outside
// the row count as zero. It reads up to 32 bytes past the row, and returns whether it visited all.
template <class Visit>
OCELLUS_INLINE bool for_each_crack(const uint8_t* row, int first, int width, Visit visit) {
  unsigned before = first > 0 && first <= width && row[first - 1] != 0 ? 1 : 0;
  for (int x = first; x <= width; x += 32) {
    unsigned bits = nonzero_bits(row + x) | nonzero_bits(row + x + 16) << 16;
    if (width - x < 32) bits &= (1U << (width - x)) - 1;
    for (unsigned cracks = bits ^ (bits << 1 | before); cracks != 0; cracks &= cracks - 1) {
      if (!visit(x + __builtin_ctz(cracks))) return false;
    }
    before = bits >> 31;
  }
  return true;
}

}  // namespace ocellus
