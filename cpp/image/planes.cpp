// Between interleaved colour and a plane for each of red, green and blue, so that grey kernels serve colour.
// A transparent pixel is drawn over white.

#include "core/export.h"
#include "core/over_white.h"
#include "core/simd.h"

namespace ocellus {

// Splits `count` pixels of three or four channels. Both ends need the slack of an image.
OCELLUS_EXPORT void split_planes(const uint8_t* colour, int channels, uint8_t* red, uint8_t* green,
                                 uint8_t* blue, int count) {
  int x = 0;
#if OCELLUS_SIMD
  // Four pixels become four reds, four greens, four blues and four alphas, which are 0 if there are none.
  const U8x16 order = channels == 4 ? U8x16{0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15}
                                    : U8x16{0, 3, 6, 9, 1, 4, 7, 10, 2, 5, 8, 11, 128, 128, 128, 128};
  const auto low = [](U32x4 a, U32x4 b) { return as<U64x2>(__builtin_shufflevector(a, b, 0, 4, 1, 5)); };
  const auto high = [](U32x4 a, U32x4 b) { return as<U64x2>(__builtin_shufflevector(a, b, 2, 6, 3, 7)); };
  U64x2 common = ~U64x2{};
  for (; x + 16 <= count; x += 16) {
    U32x4 fours[4];
    OCELLUS_UNROLL
    for (int i = 0; i < 4; ++i)
      fours[i] = as<U32x4>(swizzle(load<U8x16>(colour + channels * (x + 4 * i)), order));
    const U64x2 red_green[2] = {low(fours[0], fours[1]), low(fours[2], fours[3])};
    const U64x2 blue_alpha[2] = {high(fours[0], fours[1]), high(fours[2], fours[3])};
    store(red + x, __builtin_shufflevector(red_green[0], red_green[1], 0, 2));
    store(green + x, __builtin_shufflevector(red_green[0], red_green[1], 1, 3));
    store(blue + x, __builtin_shufflevector(blue_alpha[0], blue_alpha[1], 0, 2));
    common &= blue_alpha[0] & blue_alpha[1];
  }
  // Nearly all pictures are opaque, so they are split as if they were, and done again if that was wrong.
  if (channels == 4 && common[1] != UINT64_MAX) x = 0;
#endif
  for (; x < count; ++x) {
    auto pixel = load<uint32_t>(colour + channels * x);
    if (channels == 4 && pixel >> 24 != 255) pixel = over_white(pixel);
    red[x] = pixel;
    green[x] = pixel >> 8;
    blue[x] = pixel >> 16;
  }
}

// Writes `count` opaque RGBA pixels. Both ends need the slack of an image.
OCELLUS_EXPORT void join_planes(const uint8_t* red, const uint8_t* green, const uint8_t* blue, uint32_t* rgba,
                                int count) {
#if OCELLUS_SIMD
  for (int x = 0; x < count; x += 8) {
    const U16x8 first = load_widened(red + x) | load_widened(green + x) << 8;
    const U16x8 second = load_widened(blue + x) | 0xFF00;
    store(rgba + x, __builtin_shufflevector(first, second, 0, 8, 1, 9, 2, 10, 3, 11));
    store(rgba + x + 4, __builtin_shufflevector(first, second, 4, 12, 5, 13, 6, 14, 7, 15));
  }
#else
  for (int x = 0; x < count; ++x) rgba[x] = red[x] | green[x] << 8 | blue[x] << 16 | 0xFF000000;
#endif
}

}  // namespace ocellus
