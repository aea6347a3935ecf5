// Lucas-Kanade with gain and bias projected out, as in Baker, Gross and Matthews, "Lucas-Kanade 20 Years On:
// A Unifying Framework: Part 3", 2003.
//
// Finds patches of a flat target in a frame. Each is sampled as a homography predicts it, as T, and then
// moved by the least-squares solution d of J = gain * (T - grad T . d) + bias, so lighting does not matter.
// See patch.h for units and bounds.

#include "registration/patches.h"

#include "core/arena.h"
#include "core/scheduling.h"
#include "flow/patch.h"
#include "image/samples/bilinear.h"

namespace ocellus {

namespace {

constexpr int kMaxSteps = 8;
constexpr double kSmallStep = 0.03;
// G's determinant over its squared trace: 1/4 for an even corner, and 0 for an edge, which can slide.
constexpr double kMinRoundness = 0.03;

// The sums of a patch's grey levels, of their squares, and of their products with T and its two gradients.
struct PatchSums {
  double grey, squares, t, x, y;
};

// One factor is always a grey level, so even a whole sum fits: 256 * 2040 * 4080 < 2^31.
OCELLUS_APART PatchSums sums_of(const int16_t* greys, const int16_t* template_patch,
                                const int16_t* gradients) {
  Sums grey = {}, squares = {}, t = {}, x = {}, y = {};
  for (int row = 0; row < kPatchSide * kPatchStride; row += kPatchStride) {
    for (int at = row; at < row + kPatchSide; at += kStrip) {
      const Shorts values = read(greys + at);
      grey += dot(values, each(1));
      squares += dot(values, values);
      t += dot(values, read(template_patch + at));
      x += dot(values, read(gradients + at));
      y += dot(values, read(gradients + kPatchLength + at));
    }
  }
  return {total(grey), total(squares), total(t), total(x), total(y)};
}

// Fills `patch` and its rim, unless some of it is off the target. The places are worked out before any is
// read, so that each loop fits the registers.
OCELLUS_APART bool draw(const Image& target, const float* m, float left, float top, int16_t* patch) {
  using I16x4 = int16_t __attribute__((vector_size(8)));
  constexpr int kSide = kPatchSide + 2, kGroups = (kSide + 3) / 4;
  const BilinearSampler sampler(target);
  U32x4 xs[kGroups * kSide], ys[kGroups * kSide];
  U32x4 most_x = {}, most_y = {};
  const F32x4 rightmost = splat<F32x4>(left + kPatchSide);
  // Four columns at a time. Those beyond the rim repeat it.
  for (int column = 0, i = 0; column < kSide; column += 4) {
    const F32x4 x = min(left + static_cast<float>(column) + F32x4{-1, 0, 1, 2}, rightmost);
    const F32x4 u = m[0] * x + m[2], v = m[3] * x + m[5], w = m[6] * x + m[8];
    F32x4 y = splat<F32x4>(top - 1);
    for (int row = 0; row < kSide; ++row, y += 1, ++i) {
      const F32x4 scale = 256 / (w + m[7] * y);
      // Unsigned, a place that is negative or NaN is too large.
      most_x = max(most_x, xs[i] = as<U32x4>(round_to_int((u + m[1] * y) * scale)));
      most_y = max(most_y, ys[i] = as<U32x4>(round_to_int((v + m[4] * y) * scale)));
    }
  }
  if (!sampler.holds(most_x, most_y)) return false;
  for (int column = 0, i = 0; column < kSide; column += 4) {
    for (int row = 0; row < kSide; ++row, ++i) {
      const U32x4 grey = sampler.inside(xs[i], ys[i]) >> 13;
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
  int16_t *gradients = patch + kPatchLength, *image_patch = gradients + 2 * kPatchLength;
  int16_t *ones = image_patch + kPatchLength, *weights = ones + kPatchLength;
  const int16_t* template_patch = patch + kPatchStride + 1;
  for (int i = 0; i < kPatchSide * kPatchStride; ++i) ones[i] = 1;
  for (int i = 0; i < kPatchSide; ++i) weights[i] = kFullWeight;

  for (const PointTrack* end = track + count; track < end; ++track) {
    track->error = __builtin_nanf("");
    if (!draw(target, matrix, track->x, track->y, patch)) continue;
    const Moments g = differentiate(patch, kPatchSide, weights, weights, gradients);
    const PatchSums plain = sums_of(ones, template_patch, gradients);
    // Scaled so that the product of two is what centring takes from their sum of products.
    const double t = plain.t / kPatchSide, x = plain.x / kPatchSide, y = plain.y / kPatchSide;
    const double tt = sums_of(template_patch, template_patch, gradients).squares - t * t;
    const double xt = g.xt - x * t, yt = g.yt - y * t;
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
      const PatchSums seen = sums_of(image_patch, template_patch, gradients);
      const double j = seen.grey / kPatchSide, jj = seen.squares - j * j;
      if (jj <= 0) break;
      const double jt = seen.t - j * t;
      const double bx = seen.x - j * x - jt * xt / tt;
      const double by = seen.y - j * y - jt * yt / tt;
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
