// Lucas-Kanade with gain and bias projected out, as in Baker, Gross and Matthews, "Lucas-Kanade 20 Years On:
// A Unifying Framework: Part 3", 2003.
//
// Finds patches of a flat target in a frame. Each is drawn as a homography predicts it, as T, and then moved
// by the least-squares solution d of J = gain * (T - grad T . d) + bias, so lighting does not matter.
// See patch.h for units and bounds.

#include "core/arena.h"
#include "core/scheduling.h"
#include "flow/patch.h"

namespace ocellus {

OCELLUS_SHARED constexpr int kPatchSide = 16;

namespace {

constexpr int kMaxSteps = 8;
constexpr double kSmallStep = 0.03;
// G's determinant over its squared trace: 1/4 for an even corner, and 0 for an edge, which can slide.
constexpr double kMinRoundness = 0.03;

OCELLUS_APART double sum_of_products(const int16_t* a, const int16_t* b) {
  // One factor is always a grey level, so even the whole sum fits: 256 * 2040 * 4080 < 2^31.
  Sums sum = {};
  for (const int16_t* end = a + kPatchSide * kPatchStride; a < end; a += kPatchStride, b += kPatchStride) {
    OCELLUS_UNROLL
    for (int x = 0; x < kPatchSide; x += kStrip) sum += dot(read(a + x), read(b + x));
  }
  return total(sum);
}

// Fills `patch` and its rim, unless some of it is off the target.
bool draw(const Image& target, const float* m, float left, float top, int16_t* patch) {
  const auto last_x = static_cast<float>(256 * (target.width - 1));
  const auto last_y = static_cast<float>(256 * (target.height - 1));
  for (int row = 0; row < kPatchSide + 2; ++row, patch += kPatchStride) {
    const float x = left - 1, y = top - 1 + row;
    float u = m[0] * x + m[1] * y + m[2], v = m[3] * x + m[4] * y + m[5], w = m[6] * x + m[7] * y + m[8];
    for (int column = 0; column < kPatchSide + 2; ++column, u += m[0], v += m[3], w += m[6]) {
      const float scale = 256 / w, at_x = u * scale, at_y = v * scale;
      if (!(at_x >= 0 && at_y >= 0 && at_x < last_x && at_y < last_y)) return false;
      const int fixed_x = static_cast<int>(at_x), fixed_y = static_cast<int>(at_y);
      const uint8_t* above = target.row(fixed_y >> 8) + (fixed_x >> 8);
      const auto blend = [fixed_x](const uint8_t* at) {
        return (at[0] << 8) + (at[1] - at[0]) * (fixed_x & 255);
      };
      const int upper = blend(above);
      patch[column] = ((upper << 8) + (blend(above + target.stride) - upper) * (fixed_y & 255)) >> 13;
    }
  }
  return true;
}

}  // namespace

// A track is the top left pixel of a patch. `matrix` maps the frame to the target. The error becomes one
// minus the correlation, or NaN for a patch that is of no use wherever the target may be.
OCELLUS_EXPORT void flow_align(const Image& target, const Image& frame, const float* matrix, Track* track,
                               int count) {
  const ScratchScope scope;
  int16_t* patch = allocate_zeros<int16_t>(5 * kPatchLength + kPatchSide);
  int16_t *across = patch + kPatchLength, *down = across + kPatchLength, *seen = down + kPatchLength;
  int16_t *ones = seen + kPatchLength, *weights = ones + kPatchLength;
  const int16_t* drawn = patch + kPatchStride + 1;
  for (int i = 0; i < kPatchSide * kPatchStride; ++i) ones[i] = 1;
  for (int i = 0; i < kPatchSide; ++i) weights[i] = kFullWeight;
  // Scaled so that the product of two is what centring takes from their sum of products.
  const auto level = [ones](const int16_t* values) { return sum_of_products(values, ones) / kPatchSide; };

  for (const Track* end = track + count; track < end; ++track) {
    track->error = __builtin_nanf("");
    if (!draw(target, matrix, track->x, track->y, patch)) continue;
    const Moments g = differentiate(patch, kPatchSide, weights, weights, across);
    const double t = level(drawn), x = level(across), y = level(down);
    const double tt = sum_of_products(drawn, drawn) - t * t, xt = g.xt - x * t, yt = g.yt - y * t;
    // What gain and bias can explain says nothing about position.
    const double xx = g.xx - x * x - xt * xt / tt, yy = g.yy - y * y - yt * yt / tt;
    const double xy = g.xy - x * y - xt * yt / tt, determinant = xx * yy - xy * xy;
    if (!(determinant > kMinRoundness * (xx + yy) * (xx + yy))) continue;

    for (int step = 0; step < kMaxSteps; ++step) {
      track->error = 1;
      float &to_x = track->to_x, &to_y = track->to_y;
      if (!(to_x >= 0 && to_y >= 0 && to_x < frame.width - kPatchSide && to_y < frame.height - kPatchSide))
        break;
      sample_patch(frame, to_x, to_y, kPatchSide, seen);
      const double j = level(seen), jj = sum_of_products(seen, seen) - j * j;
      if (jj <= 0) break;
      const double jt = sum_of_products(seen, drawn) - j * t;
      const double bx = sum_of_products(seen, across) - j * x - jt * xt / tt;
      const double by = sum_of_products(seen, down) - j * y - jt * yt / tt;
      const double inverse_gain = __builtin_sqrt(tt / jj), scale = 4 * inverse_gain / determinant;
      const double dx = (xy * by - yy * bx) * scale, dy = (xy * bx - xx * by) * scale;
      to_x += static_cast<float>(dx);
      to_y += static_cast<float>(dy);
      track->error = static_cast<float>(1 - jt * inverse_gain / tt);
      if (dx * dx + dy * dy < kSmallStep * kSmallStep) break;
    }
  }
}

}  // namespace ocellus
