// Lucas-Kanade with gain and bias projected out, as in Baker, Gross and Matthews, "Lucas-Kanade 20 Years On:
// A Unifying Framework: Part 3", 2003.
//
// Finds patches of a flat target in a frame. Each is sampled as a homography predicts it, as T, and then
// moved by the least-squares solution d of J = gain * (T - grad T . d) + bias, so lighting does not matter.
// See patch.h for units and bounds.

#include "core/arena.h"
#include "core/scheduling.h"
#include "flow/patch.h"
#include "image/samples/bilinear.h"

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
  using I16x4 = int16_t __attribute__((vector_size(8)));
  const BilinearSampler sampler(target);
  const F32x4 rightmost = splat<F32x4>(left + kPatchSide);
  // Four columns at a time. Those beyond the rim repeat it.
  for (int column = 0; column < kPatchSide + 2; column += 4) {
    const F32x4 x = min(left + static_cast<float>(column) + F32x4{-1, 0, 1, 2}, rightmost);
    const F32x4 u = m[0] * x + m[2], v = m[3] * x + m[5], w = m[6] * x + m[8];
    F32x4 y = splat<F32x4>(top - 1);
    for (int row = 0; row < kPatchSide + 2; ++row, y += 1) {
      const F32x4 scale = 256 / (w + m[7] * y);
      // Unsigned, a place that is negative or NaN is too large.
      const auto at_x = as<U32x4>(round_to_int((u + m[1] * y) * scale));
      const auto at_y = as<U32x4>(round_to_int((v + m[4] * y) * scale));
      if (!sampler.holds(at_x, at_y)) return false;
      const U32x4 grey = sampler.inside(at_x, at_y) >> 13;
      store(patch + row * kPatchStride + column, __builtin_convertvector(grey, I16x4));
    }
  }
  return true;
}

}  // namespace

// A track is the top left pixel of a patch. `matrix` maps the frame to the target. The error becomes one
// minus the correlation, or NaN for a patch that is of no use wherever the target may be.
OCELLUS_EXPORT void registration_find_patches(const Image& target, const Image& frame, const float* matrix,
                                              PointTrack* track, int count) {
  const ScratchScope scope;
  int16_t* patch = allocate_zeros<int16_t>(5 * kPatchLength + kPatchSide);
  int16_t *across = patch + kPatchLength, *down = across + kPatchLength, *image_patch = down + kPatchLength;
  int16_t *ones = image_patch + kPatchLength, *weights = ones + kPatchLength;
  const int16_t* template_patch = patch + kPatchStride + 1;
  for (int i = 0; i < kPatchSide * kPatchStride; ++i) ones[i] = 1;
  for (int i = 0; i < kPatchSide; ++i) weights[i] = kFullWeight;
  // Scaled so that the product of two is what centring takes from their sum of products.
  const auto level = [ones](const int16_t* values) { return sum_of_products(values, ones) / kPatchSide; };

  for (const PointTrack* end = track + count; track < end; ++track) {
    track->error = __builtin_nanf("");
    if (!draw(target, matrix, track->x, track->y, patch)) continue;
    const Moments g = differentiate(patch, kPatchSide, weights, weights, across);
    const double t = level(template_patch), x = level(across), y = level(down);
    const double tt = sum_of_products(template_patch, template_patch) - t * t, xt = g.xt - x * t,
                 yt = g.yt - y * t;
    // What gain and bias can explain says nothing about position.
    const double xx = g.xx - x * x - xt * xt / tt, yy = g.yy - y * y - yt * yt / tt;
    const double xy = g.xy - x * y - xt * yt / tt, determinant = xx * yy - xy * xy;
    if (!(determinant > kMinRoundness * (xx + yy) * (xx + yy))) continue;

    for (int step = 0; step < kMaxSteps; ++step) {
      track->error = 1;
      float &to_x = track->to_x, &to_y = track->to_y;
      if (!(to_x >= 0 && to_y >= 0 && to_x < frame.width - kPatchSide && to_y < frame.height - kPatchSide))
        break;
      sample_patch(frame, to_x, to_y, kPatchSide, image_patch);
      const double j = level(image_patch), jj = sum_of_products(image_patch, image_patch) - j * j;
      if (jj <= 0) break;
      const double jt = sum_of_products(image_patch, template_patch) - j * t;
      const double bx = sum_of_products(image_patch, across) - j * x - jt * xt / tt;
      const double by = sum_of_products(image_patch, down) - j * y - jt * yt / tt;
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
