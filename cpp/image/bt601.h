// Luma by ITU-R BT.601, in OpenCV's fixed point.
//
// Y = (9798 R + 19235 G + 3735 B + 16384) >> 15
#pragma once

#include "core/simd.h"

namespace ocellus {

constexpr int kRed = 9798;
constexpr int kGreen = 19235;
constexpr int kBlue = 3735;

// The weights of a pixel's first and third bytes, which BGR swaps.
struct Weights {
  uint32_t first;
  uint32_t third;
};

OCELLUS_INLINE uint8_t luma(uint32_t pixel, Weights weights) {
  return (weights.first * (pixel & 255) + kGreen * (pixel >> 8 & 255) + weights.third * (pixel >> 16 & 255) +
          16384) >>
         15;
}

#if OCELLUS_SIMD

// The luma of four opaque pixels, less 128. Their alpha of 255, times -16384, is -128 * 2^15 + 16384: it
// adds the rounding for free.
OCELLUS_INLINE I32x4 centred_luma(U8x16 pixels, Weights weights) {
  const I16x8 red_blue = as<I16x8>(pixels) & 255;
  const I16x8 green_alpha = as<I16x8>(as<U16x8>(pixels) >> 8);
  return (dot(red_blue, as<I16x8>(splat<U32x4>(weights.first | weights.third << 16))) +
          dot(green_alpha, as<I16x8>(splat<I32x4>(kGreen | -16384 * 65536)))) >>
         15;
}

OCELLUS_INLINE U8x16 luma(const U8x16 (&pixels)[4], Weights weights) {
  const I16x8 low = narrow_signed(centred_luma(pixels[0], weights), centred_luma(pixels[1], weights));
  const I16x8 high = narrow_signed(centred_luma(pixels[2], weights), centred_luma(pixels[3], weights));
  return as<U8x16>(narrow_signed(low, high)) ^ 128;
}

#endif

}  // namespace ocellus
