// The prefilter's lanes, one a window: eight of 16 bits in a vector, or without SIMD two of 32 bits in an
// integer.
#pragma once

#include "core/simd.h"

namespace ocellus::cascade {

// Features whose corners have more positive weight than this are left to the exact evaluator.
constexpr int kMaxCarry = 1024;

#if OCELLUS_SIMD

using Lane = uint16_t;
using Lanes = U16x8;
// What all lanes are multiplied by.
using Factor = U16x8;

OCELLUS_INLINE Lanes each(int value) { return splat<Lanes>(static_cast<uint16_t>(value)); }
OCELLUS_INLINE Factor factor(int value) { return each(value); }

// Three factors that are read together, since the prefilter has more time for shuffles than for loads.
class Factors {
 public:
  Factors(Factor a, Factor b, Factor c) : pairs_{as<U32x4>(a)[0], as<U32x4>(b)[0], as<U32x4>(c)[0], 0} {}

  template <int kIndex>
  OCELLUS_INLINE Factor get() const {
    return as<Factor>(__builtin_shufflevector(pairs_, pairs_, kIndex, kIndex, kIndex, kIndex));
  }

 private:
  U32x4 pairs_;
};

// A mask of the lanes where value < slope * deviation, with the slope in 32,768ths.
OCELLUS_INLINE Lanes is_below(Lanes value, Factor slope, Lanes deviations) {
  return as<Lanes>(as<I16x8>(value) < multiply_q15(as<I16x8>(deviations), as<I16x8>(slope)));
}

OCELLUS_INLINE Lanes where(Lanes mask, Factor value) { return mask & value; }

// Bit i says whether lane i is below the limit. Both are from 0 to 32,767.
OCELLUS_INLINE unsigned bits_below(Lanes values, Lanes limit) {
  return lane_bits(as<I16x8>(values) < as<I16x8>(limit));
}

#else

using Lane = uint32_t;
using Lanes = uint64_t;
using Factor = uint64_t;

// The planes hold their 16 bits this far up. So values are in the unit of slope * deviation, and what one
// lane carries into the other, which is at most the sum of the corners' positive weights, is far less than a
// grey level.
constexpr int kFractionBits = 15;

OCELLUS_INLINE Lanes each(int value) { return value * Lanes{0x100000001}; }
OCELLUS_INLINE Factor factor(int value) { return value; }

struct Factors {
  Factor factors[3];

  template <int kIndex>
  OCELLUS_INLINE Factor get() const {
    return factors[kIndex];
  }
};

// A mask is 1 in a lane. Like the vector's product, the limit is rounded to nearest.
OCELLUS_INLINE Lanes is_below(Lanes value, Factor slope, Lanes deviations) {
  return (deviations * slope + each(INT32_MAX - (1 << kFractionBits) / 2 - kMaxCarry) - value) >> 31 &
         each(1);
}

OCELLUS_INLINE Lanes where(Lanes mask, Factor value) { return mask * value; }

OCELLUS_INLINE unsigned bits_below(Lanes values, Lanes limit) {
  const Lanes tops = limit + each(INT32_MAX) - values;
  return (tops >> 31 & 1) | (tops >> 62 & 2);
}

#endif

constexpr int kLaneBytes = sizeof(Lane);
constexpr int kLanes = sizeof(Lanes) / kLaneBytes;

}  // namespace ocellus::cascade
