// The luma of colour that lies in three planes, as it does between filters.

#include "core/image.h"
#include "image/bt601.h"

namespace ocellus {

// Converts the rows from `first_row` to before `end_row`.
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
