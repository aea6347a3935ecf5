// Block matching: tries a small patch at each whole shift within a reach, by normalised cross-correlation.
//
// correlation = covariance / sqrt((variance of the patch + n) (variance of the place + n)), where n stands
// for noise, so that what is flat correlates with nothing. The best place has the highest correlation, less a
// cost for each squared pixel of shift; of equals it is the first in raster order. A parabola through its
// neighbours gives the fraction of a pixel. Places where the patch would leave the target are not tried. Sums
// are exact.

#include "core/arena.h"
#include "core/scheduling.h"
#include "flow/patch.h"

namespace ocellus {

// A patch's width is a multiple of this, and its area is at most 32,768, so that sums fit 31 bits.
OCELLUS_SHARED constexpr int kMatchColumns = 8;

OCELLUS_SHARED struct PatchMatch {
  // The shift to the best place, and the correlation there. If no place could be tried, that is -1.
  float x, y, correlation;
  // The least root mean square difference at any place, and the patch's own deviation, in grey levels.
  float difference, deviation;
};

namespace {

constexpr float kNoise = 2;
constexpr float kShiftCost = 0.002F;

struct Means {
  float level, square, product;
};

#if OCELLUS_SIMD
int lane_sum(Sums sums) { return sum_of_four(sums); }
#else
int lane_sum(Sums sums) { return sums; }
#endif

// Of the place's levels, their squares, and their products with the patch's.
OCELLUS_APART Means means_at(const Image& patch, const uint8_t* place, int stride) {
  Sums levels = {}, squares = {}, products = {};
  for (int x = 0; x < patch.width; x += kStrip) {
    for (int y = 0; y < patch.height; ++y) {
      const Shorts level = read(place + y * stride + x);
      levels += dot(level, each(1));
      squares += dot(level, level);
      products += dot(level, read(patch.row(y) + x));
    }
  }
  const F32x4 sums = to_float(I32x4{lane_sum(levels), lane_sum(squares), lane_sum(products)});
  const F32x4 means = sums / static_cast<float>(patch.width * patch.height);
  return {means[0], means[1], means[2]};
}

float variance_of(Means means) { return max(0.F, means.square - means.level * means.level); }

float peak_offset(const float* peak, int step) {
  const float before = peak[-step], after = peak[step], bend = 2 * *peak - before - after;
  return bend > 0 ? clamp((after - before) / (2 * bend), -0.5F, 0.5F) : 0;
}

}  // namespace

// The patch is the given rectangle of `source`. With no shift, its corner lies at (to_x, to_y) in `target`.
OCELLUS_EXPORT void find_patch(const Image& source, int x, int y, int width, int height, const Image& target,
                               int to_x, int to_y, int reach, PatchMatch* result) {
  const ScratchScope scratch;
  const Image patch = source.region(x, y, width, height);
  const Means own = means_at(patch, patch.data, patch.stride);
  const int left = max(-reach, -to_x), right = min(reach, target.width - width - to_x);
  const int top = max(-reach, -to_y), bottom = min(reach, target.height - height - to_y);
  float* correlation = allocate_array<float>((2 * reach + 1) * (2 * reach + 1));
  const float* peak = nullptr;
  int best_x = 0, best_y = 0;
  float best_merit = 0, least_square = 255 * 255;
  for (int v = top; v <= bottom; ++v) {
    for (int u = left; u <= right; ++u, ++correlation) {
      const Means place = means_at(patch, target.row(to_y + v) + to_x + u, target.stride);
      *correlation = (place.product - own.level * place.level) /
                     __builtin_sqrtf((variance_of(own) + kNoise) * (variance_of(place) + kNoise));
      least_square = min(least_square, own.square + place.square - 2 * place.product);
      const float merit = *correlation - kShiftCost * static_cast<float>(u * u + v * v);
      if (peak != nullptr && merit <= best_merit) continue;
      peak = correlation;
      best_merit = merit;
      best_x = u;
      best_y = v;
    }
  }
  *result = {static_cast<float>(best_x), static_cast<float>(best_y), -1,
             __builtin_sqrtf(max(0.F, least_square)), __builtin_sqrtf(variance_of(own))};
  if (peak == nullptr) return;
  result->correlation = *peak;
  if (left < best_x && best_x < right) result->x += peak_offset(peak, 1);
  if (top < best_y && best_y < bottom) result->y += peak_offset(peak, right - left + 1);
}

}  // namespace ocellus
