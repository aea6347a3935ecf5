// The luma of interleaved colour, after drawing any transparent pixel over white.

#include "core/image.h"
#include "core/over_white.h"
#include "image/bt601.h"

namespace ocellus {
namespace {

#if OCELLUS_SIMD

void rgb_row(const uint8_t* rgb, uint8_t* gray, int count, Weights weights) {
  const U8x16 spread = {0, 1, 2, 128, 3, 4, 5, 128, 6, 7, 8, 128, 9, 10, 11, 128};
  const U8x16 opaque = as<U8x16>(splat<U32x4>(0xFF000000));
  for (int x = 0; x < count; x += 16, rgb += 48) {
    U8x16 pixels[4];
    OCELLUS_UNROLL
    for (int i = 0; i < 4; ++i) pixels[i] = swizzle(load<U8x16>(rgb + 12 * i), spread) | opaque;
    store(gray + x, luma(pixels, weights));
  }
}

constexpr int kRgbaStep = 32;

// Converts a multiple of kRgbaStep pixels as if they were opaque, and says whether they were.
bool opaque_row(const uint8_t* rgba, uint8_t* gray, int count, Weights weights) {
  U8x16 common = splat<U8x16>(uint8_t{255});
  for (const uint8_t* end = gray + count; gray < end; gray += kRgbaStep, rgba += 4 * kRgbaStep) {
    OCELLUS_UNROLL
    for (int x = 0; x < kRgbaStep; x += 16) {
      U8x16 pixels[4];
      OCELLUS_UNROLL
      for (int i = 0; i < 4; ++i) pixels[i] = load<U8x16>(rgba + 4 * x + 16 * i);
      common &= pixels[0] & pixels[1] & pixels[2] & pixels[3];
      store(gray + x, luma(pixels, weights));
    }
  }
  return !any(~as<U32x4>(common) >> 24);
}

#else

void rgb_row(const uint8_t* rgb, uint8_t* gray, int count, Weights weights) {
  for (int x = 0; x < count; ++x) gray[x] = luma(load<uint32_t>(rgb + 3 * x), weights);
}

constexpr int kRgbaStep = 4;

// Two pixels share each 64-bit multiplication: a sum is below 2^23.
bool opaque_row(const uint8_t* rgba, uint8_t* gray, int count, Weights weights) {
  constexpr uint64_t kBoth = 0x100000001;
  uint64_t common = UINT64_MAX;
  for (const uint8_t* end = gray + count; gray < end; gray += 4, rgba += 16) {
    OCELLUS_UNROLL
    for (int i = 0; i < 4; i += 2) {
      const auto pair = load<uint64_t>(rgba + 4 * i);
      const uint64_t sums = weights.first * (pair & 255 * kBoth) + kGreen * (pair >> 8 & 255 * kBoth) +
                            weights.third * (pair >> 16 & 255 * kBoth) + 16384 * kBoth;
      common &= pair;
      gray[i] = sums >> 15;
      gray[i + 1] = sums >> 47;
    }
  }
  return (common >> 24 & common >> 56) == 255;
}

#endif

void rgba_row(const uint8_t* rgba, uint8_t* gray, int count, Weights weights) {
  // Nearly all pictures are opaque, so convert as if they were, and redo them if that was wrong.
  const int whole = count - count % kRgbaStep;
  for (int x = opaque_row(rgba, gray, whole, weights) ? whole : 0; x < count; ++x) {
    gray[x] = luma(over_white(load<uint32_t>(rgba + 4 * x)), weights);
  }
}

}  // namespace

// Converts `count` pixels of three or four channels. Both ends need the slack of an image.
OCELLUS_EXPORT void gray_pixels(const uint8_t* colour, int channels, bool is_bgr, uint8_t* gray, int count) {
  const Weights weights = is_bgr ? Weights{kBlue, kRed} : Weights{kRed, kBlue};
  (channels == 3 ? rgb_row : rgba_row)(colour, gray, count, weights);
}

}  // namespace ocellus
