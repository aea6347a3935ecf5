// Both filters are separable, so each strip keeps the rows above it in registers.

#include "flow/patch.h"

namespace ocellus {

void sample_patch(const Image& image, float x, float y, int side, int16_t* patch) {
  const int left = static_cast<int>(x), top = static_cast<int>(y), stride = image.stride;
  const Shorts across = each(static_cast<int>((x - left) * 32768));
  const Shorts down = each(static_cast<int>((y - top) * 32768));
  const auto blend_across = [across](const uint8_t* from) {
    const Shorts first = read(from) << 7;
    return first + multiply_q15((read(from + 1) << 7) - first, across) + 8;
  };
  for (int strip = 0; strip < side; strip += kStrip) {
    const uint8_t* from = image.row(top) + left + strip;
    Shorts above = blend_across(from);
    for (int16_t *to = patch + strip, *end = to + side * kPatchStride; to < end; to += kPatchStride) {
      from += stride;
      const Shorts below = blend_across(from);
      write(to, (above + multiply_q15(below - above, down)) >> 4);
      above = below;
    }
  }
}

Moments differentiate(const int16_t* patch, int side, const int16_t* column_weights,
                      const int16_t* row_weights, int16_t* gradients) {
  struct Row {
    Shorts centre, difference, smooth;
  };
  const auto filter_across = [](const int16_t* from) {
    const Shorts left = read(from), centre = read(from + 1), right = read(from + 2);
    return Row{centre, right - left, (left + right) * 3 + centre * 10};
  };
  Moments moments = {};
  for (int strip = 0; strip < side; strip += kStrip) {
    const Shorts column_weight = read(column_weights + strip);
    const int16_t* from = patch + strip + kPatchStride;
    int16_t* to = gradients + strip;
    Row above = filter_across(from - kPatchStride), middle = filter_across(from);
    Sums xx = {}, xy = {}, yy = {}, xt = {}, yt = {};
    for (int row = 0; row < side; ++row, to += kPatchStride) {
      from += kPatchStride;
      const Row below = filter_across(from);
      // The full weight is an eighth, which also brings 256ths to 32nds. A partial weight marks the line that
      // straddles the image's edge, where reflection leaves no gradient across the edge.
      const Shorts row_weight = each(row_weights[row]);
      const Shorts x = multiply_q15((above.difference + below.difference) * 3 + middle.difference * 10,
                                    min(column_weight & kFullWeight, row_weight));
      const Shorts y =
          multiply_q15(below.smooth - above.smooth, min(column_weight, row_weight & kFullWeight));
      write(to, x);
      write(to + kPatchLength, y);
      xx += dot(x, x);
      xy += dot(x, y);
      yy += dot(y, y);
      xt += dot(x, middle.centre);
      yt += dot(y, middle.centre);
      above = middle;
      middle = below;
    }
    moments.xx += total(xx);
    moments.xy += total(xy);
    moments.yy += total(yy);
    moments.xt += total(xt);
    moments.yt += total(yt);
  }
  return moments;
}

}  // namespace ocellus
