// Bilinear samples on a regular lattice that may be scaled and turned, in integers, so that
// ts/ops/image/patches/script.ts gives the same bytes.
//
// Sample (column, row) lies at start + column * across + row * down, in 4,096ths of a pixel, clamped to the
// image. Its weights are the top 8 bits of each fraction, and the blend is rounded once, with ties upward.

#include "core/image.h"
#include "core/simd.h"
#include "image/samples/bilinear.h"

namespace ocellus {

OCELLUS_EXPORT void sample_lattice(const Image& source, const Image& target, uint32_t start_x,
                                   uint32_t start_y, uint32_t across_x, uint32_t across_y, uint32_t down_x,
                                   uint32_t down_y) {
  const BilinearSampler sampler(source);
  const auto last_x = splat<I32x4>((source.width - 1) << 12);
  const auto last_y = splat<I32x4>((source.height - 1) << 12);
  for (int row = 0; row < target.height; ++row, start_x += down_x, start_y += down_y) {
    U32x4 x = start_x + U32x4{0, 1, 2, 3} * across_x;
    U32x4 y = start_y + U32x4{0, 1, 2, 3} * across_y;
    uint8_t* to = target.row(row);
    for (const uint8_t* end = to + target.width; to < end; to += 4, x += 4 * across_x, y += 4 * across_y) {
      const I32x4 inside_x = clamp(as<I32x4>(x), I32x4{}, last_x);
      const I32x4 inside_y = clamp(as<I32x4>(y), I32x4{}, last_y);
      const U32x4 levels =
          (sampler.up_to_edge(as<U32x4>(inside_x) >> 4, as<U32x4>(inside_y) >> 4) + 32768) >> 16;
      OCELLUS_UNROLL
      for (int i = 0; i < 4; ++i) to[i] = levels[i];
    }
  }
}

}  // namespace ocellus
