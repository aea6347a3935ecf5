// Bilinear samples on a regular grid that may be scaled and turned, in integers, so that
// ts/ops/image/patches/script.ts gives the same bytes.
//
// Sample (column, row) lies at start + column * across + row * down, in 4,096ths of a pixel, clamped to the
// image. Its weights are the top 8 bits of each fraction, and the blend is rounded once, with ties upward.

#include "core/image.h"
#include "core/simd.h"

namespace ocellus {

OCELLUS_EXPORT void sample_grid(const Image& source, const Image& target, uint32_t start_x, uint32_t start_y,
                                uint32_t across_x, uint32_t across_y, uint32_t down_x, uint32_t down_y) {
  const uint8_t* const pixels = source.data;
  const int stride = source.stride;
  const auto last_x = splat<I32x4>((source.width - 1) << 12);
  const auto last_y = splat<I32x4>((source.height - 1) << 12);
  const auto pairs_at = [pixels](I32x4 at) {
    return I32x4{load<uint16_t>(pixels + at[0]), load<uint16_t>(pixels + at[1]),
                 load<uint16_t>(pixels + at[2]), load<uint16_t>(pixels + at[3])};
  };
  for (int row = 0; row < target.height; ++row, start_x += down_x, start_y += down_y) {
    U32x4 x = start_x + U32x4{0, 1, 2, 3} * across_x;
    U32x4 y = start_y + U32x4{0, 1, 2, 3} * across_y;
    uint8_t* to = target.row(row);
    for (const uint8_t* end = to + target.width; to < end; to += 4, x += 4 * across_x, y += 4 * across_y) {
      const I32x4 inside_x = clamp(as<I32x4>(x), I32x4{}, last_x);
      const I32x4 inside_y = clamp(as<I32x4>(y), I32x4{}, last_y);
      const I32x4 weight_x = inside_x >> 4 & 255;
      const I32x4 weight_y = inside_y >> 4 & 255;
      const I32x4 at = (inside_y >> 12) * stride + (inside_x >> 12);
      const auto blend = [weight_x](I32x4 pairs) {
        return ((pairs & 255) << 8) + ((pairs >> 8) - (pairs & 255)) * weight_x;
      };
      const I32x4 above = blend(pairs_at(at));
      // A row of no weight may lie below the image, and is not read.
      const I32x4 below = blend(pairs_at(at + (as<I32x4>(weight_y > 0) & stride)));
      const I32x4 levels = ((above << 8) + (below - above) * weight_y + 32768) >> 16;
      OCELLUS_UNROLL
      for (int i = 0; i < 4; ++i) to[i] = levels[i];
    }
  }
}

}  // namespace ocellus
