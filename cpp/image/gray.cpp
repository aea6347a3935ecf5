// Luma by ITU-R BT.601, in OpenCV's fixed point.
//
// Y = (9798 R + 19235 G + 3735 B + 16384) >> 15, after drawing any transparent pixel over white.

#include "core/image.h"
#include "core/over_white.h"
#include "core/simd.h"

namespace ocellus {
namespace {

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

// Converts the rows from `first_row` to before `end_row` of an image whose colours lie in three planes.
OCELLUS_EXPORT void gray_planes(const Image& red, const Image& green, const Image& blue, const Image& target,
                                int first_row, int end_row) {
  const int width = target.width;
  for (int y = first_row; y < end_row; ++y) {
    const uint8_t *r = red.row(y), *g = green.row(y), *b = blue.row(y);
    uint8_t* gray = target.row(y);
#if OCELLUS_SIMD
    for (int x = 0; x < width; x += 16) {
      U8x16 pixels[4];
      OCELLUS_UNROLL
      for (int half = 0; half < 2; ++half) {
        const int at = x + 8 * half;
        const U16x8 first = load_widened(r + at) | load_widened(g + at) << 8,
                    second = load_widened(b + at) | 0xFF00;
        pixels[2 * half] = as<U8x16>(__builtin_shufflevector(first, second, 0, 8, 1, 9, 2, 10, 3, 11));
        pixels[2 * half + 1] = as<U8x16>(__builtin_shufflevector(first, second, 4, 12, 5, 13, 6, 14, 7, 15));
      }
      store(gray + x, luma(pixels, {kRed, kBlue}));
    }
#else
    for (int x = 0; x < width; ++x) gray[x] = luma(r[x] | g[x] << 8 | b[x] << 16, {kRed, kBlue});
#endif
  }
}

}  // namespace ocellus
