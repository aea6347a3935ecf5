// The 16-bit lanes of the prefilter, one a window: a vector of eight, or without SIMD four in a 64-bit
// integer.
//
// Arithmetic on such an integer carries from each lane into the next. A weighted sum of corners carries at
// most the sum of its positive weights, or borrows that of its negative ones, and a comparison allows for
// that.
#pragma once

#include "core/simd.h"

namespace ocellus::cascade {

#if OCELLUS_SIMD

using Lanes = U16x8;
// What all lanes are multiplied by.
using Factor = U16x8;
using Slope = I16x8;

OCELLUS_INLINE Lanes each(int value) { return splat<Lanes>(static_cast<uint16_t>(value)); }
OCELLUS_INLINE Factor factor(int value) { return each(value); }
OCELLUS_INLINE Slope make_slope(int slope, int /*carry*/) { return as<Slope>(each(slope)); }

struct Deviations {
  Lanes lanes;
};

OCELLUS_INLINE Deviations load_deviations(const char* from) { return {load<Lanes>(from)}; }

// A mask of the lanes where value < slope * deviation, with the slope in 32,768ths.
OCELLUS_INLINE Lanes is_below(Lanes value, Slope slope, Deviations deviations) {
  return as<Lanes>(as<I16x8>(value) < multiply_q15(as<I16x8>(deviations.lanes), slope));
}

OCELLUS_INLINE Lanes where(Lanes mask, Factor value) { return mask & value; }

// Bit i says whether lane i is below the limit. Both are from 0 to 32,767.
OCELLUS_INLINE unsigned bits_below(Lanes values, Lanes limit) {
  return lane_bits(as<I16x8>(values) < as<I16x8>(limit));
}

#else

using Lanes = uint64_t;
using Factor = uint64_t;

struct Slope {
  uint64_t doubled;
  Lanes bias;
};

OCELLUS_INLINE Lanes each(int value) { return value * Lanes{0x0001000100010001}; }
OCELLUS_INLINE Factor factor(int value) { return value; }

// Beside the feature's own carry, the product with the deviation may carry one, and so may adding it.
constexpr int kExtraCarry = 3;

OCELLUS_INLINE Slope make_slope(int slope, int carry) {
  return {factor(2 * slope), each(32767 - carry - kExtraCarry)};
}

// Every other lane, so that each has room for its product.
struct Deviations {
  uint64_t even, odd;
};

constexpr uint64_t kEvenLanes = 0x0000FFFF0000FFFF;

OCELLUS_INLINE Deviations load_deviations(const char* from) {
  return {load<Lanes>(from) & kEvenLanes, load<Lanes>(from) >> 16 & kEvenLanes};
}

// The mask is 1 in a lane. Here the difference of the two sides must fit 16 bits as well.
OCELLUS_INLINE Lanes is_below(Lanes value, Slope slope, Deviations deviations) {
  const Lanes limit =
      (deviations.even * slope.doubled >> 16 & kEvenLanes) | (deviations.odd * slope.doubled & ~kEvenLanes);
  return (limit + slope.bias - value) >> 15 & each(1);
}

OCELLUS_INLINE Lanes where(Lanes mask, Factor value) { return mask * value; }

OCELLUS_INLINE unsigned bits_below(Lanes values, Lanes limit) {
  // The product gathers the four bits.
  return ((limit + each(32767) - values) >> 15 & each(1)) * 0x0001000200040008 >> 48;
}

#endif

constexpr int kLanes = sizeof(Lanes) / 2;

}  // namespace ocellus::cascade
