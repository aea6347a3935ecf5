// Bilinear interpolation of a grey image, at four places at a time:
//
//   grey = (1 - fy) * ((1 - fx) * I(x, y) + fx * I(x + 1, y)) + fy * (the same of row y + 1)
//
// Places are rounded to 256ths of a pixel, ties to even. The blend is then exact, in 65,536ths of a grey
// level, and under 2^24. A side of the image may have 16,384 pixels.
#pragma once

#include "core/image.h"
#include "core/simd.h"

namespace ocellus {

class BilinearSampler {
 public:
  explicit BilinearSampler(const Image& image)
      : above_(image.row(0)),
        below_(image.row(min(1, image.height - 1))),
        stride_(image.stride),
        last_x_(256 * (image.width - 1)),
        last_y_(256 * (image.height - 1)) {}

  // Whether each place, in 256ths, lies before the last column and row. Unsigned, a negative one does not.
  OCELLUS_INLINE bool holds(U32x4 x, U32x4 y) const {
    return !any(as<I32x4>((x >= last_x_) | (y >= last_y_)));
  }

  // In 65,536ths of a grey level, at places that the image `holds`.
  OCELLUS_INLINE U32x4 inside(U32x4 x, U32x4 y) const { return blend(x, y >> 8, y & 255); }

  // The same, but places may also lie on the last column and row.
  OCELLUS_INLINE U32x4 up_to_edge(U32x4 x, U32x4 y) const {
    // The last row is read as the lower of a pair, since nothing may lie below it.
    const U32x4 top = (max(y, splat<U32x4>(1U)) - 1) >> 8;
    return blend(x, top, y - (top << 8));
  }

  // In grey levels, at any places in pixels. The edge is repeated, and NaN counts as 0.
  OCELLUS_INLINE F32x4 anywhere(F32x4 x, F32x4 y) const {
    return to_float(as<I32x4>(up_to_edge(limited(x, last_x_), limited(y, last_y_)))) * (1.F / 65536);
  }

 private:
  static OCELLUS_INLINE U32x4 limited(F32x4 place, unsigned last) {
    return as<U32x4>(round_to_int(min(max(F32x4{}, 256 * place), splat<F32x4>(static_cast<float>(last)))));
  }

  OCELLUS_INLINE U32x4 blend(U32x4 x, U32x4 top, U32x4 down) const {
    const U32x4 at = top * stride_ + (x >> 8);
    U16x8 pairs = {};
    OCELLUS_UNROLL
    for (int i = 0; i < 4; ++i) {
      pairs[2 * i] = load<uint16_t>(above_ + at[i]);
      pairs[2 * i + 1] = load<uint16_t>(below_ + at[i]);
    }
    // One product blends both rows, each in its half of a lane.
    const U32x4 lefts = as<U32x4>(pairs) & 0xff00ff, rights = (as<U32x4>(pairs) >> 8) & 0xff00ff;
    const U32x4 both = (lefts << 8) + (rights - lefts) * (x & 255), upper = both & 0xffff;
    return (upper << 8) + ((both >> 16) - upper) * down;
  }

  const uint8_t *above_, *below_;
  unsigned stride_, last_x_, last_y_;
};

}  // namespace ocellus
