// Moves a corner to where the edges round it meet: Förstner and Gülch, "A fast operator for detection and
// precise location of distinct points, corners and centres of circular features", ISPRS 1987, with the
// weights of OpenCV's cornerSubPix.
//
//   step = (sum of w g g^T)^-1 (sum of w g g^T p), for offsets p of up to 5 on each axis and w = exp(-|p|^2 /
//   25)
//
// g is the central difference of bilinear samples, and the edge is repeated. A corner that ends outside its
// first window goes back to where it was.

#include "fast/good_features/search.h"
#include "image/samples/bilinear.h"

namespace ocellus::good {
namespace {

constexpr int kReach = 5, kSide = 2 * kReach + 1, kMaxSteps = 40;
// In pixels. The sampler rounds places to this, so shorter steps never end.
constexpr float kLeastStep = 1.F / 256;
// The last is for the spare lane.
constexpr float kWeights[kSide + 1] = {.36787944F, .52729242F, .69767633F, .85214379F, .96078944F, 1,
                                       .96078944F, .85214379F, .69767633F, .52729242F, .36787944F, 0};
constexpr F32x4 kLanes = {0, 1, 2, 3};

#if OCELLUS_SIMD
using Floats = F32x4;
constexpr Floats kOffsets = kLanes;
OCELLUS_INLINE float total(Floats v) { return sum_of_four(v); }
#else
using Floats = float;
constexpr Floats kOffsets = 0;
OCELLUS_INLINE float total(Floats v) { return v; }
#endif

void refine(const Image& image, Corner& corner) {
  const BilinearSampler sampler(image);
  float x = corner.x, y = corner.y;
  for (int step = 0; step < kMaxSteps; ++step) {
    float patch[kSide + 2][16];
    for (int v = 0; v < kSide + 2; ++v) {
      const auto row = splat<F32x4>(y + static_cast<float>(v - kReach - 1));
      for (int u = 0; u < 16; u += 4) {
        store(patch[v] + u, sampler.anywhere(kLanes + (x + static_cast<float>(u - kReach - 1)), row));
      }
    }
    Floats xx = {}, xy = {}, yy = {}, pull_x = {}, pull_y = {};
    for (int v = 0; v < kSide; ++v) {
      for (int u = 0; u < kSide; u += sizeof(Floats) / sizeof(float)) {
        const Floats gx = load<Floats>(patch[v + 1] + u + 2) - load<Floats>(patch[v + 1] + u);
        const Floats gy = load<Floats>(patch[v + 2] + u + 1) - load<Floats>(patch[v] + u + 1);
        const Floats weight = load<Floats>(kWeights + u) * kWeights[v];
        const Floats along =
            gx * (kOffsets + static_cast<float>(u - kReach)) + gy * static_cast<float>(v - kReach);
        xx += weight * gx * gx, xy += weight * gx * gy, yy += weight * gy * gy;
        pull_x += weight * gx * along, pull_y += weight * gy * along;
      }
    }
    const float a = total(xx), b = total(xy), c = total(yy), p = total(pull_x), q = total(pull_y);
    const float determinant = a * c - b * b;
    const float dx = (c * p - b * q) / determinant, dy = (a * q - b * p) / determinant;
    // This also stops at a flat window, whose step is not a number.
    const bool is_inside = x + dx >= 0 && x + dx < static_cast<float>(image.width) && y + dy >= 0 &&
                           y + dy < static_cast<float>(image.height);
    if (!is_inside) break;
    x += dx, y += dy;
    if (dx * dx + dy * dy <= kLeastStep * kLeastStep) break;
  }
  if (max(__builtin_fabsf(x - corner.x), __builtin_fabsf(y - corner.y)) > kReach) return;
  corner.x = x, corner.y = y;
}

}  // namespace

// Refines a range of the chosen corners.
OCELLUS_EXPORT void good_refine(Search& search, int first, int end) {
  for (int i = first; i < end; ++i) refine(search.image, search.corners.items[i]);
}

}  // namespace ocellus::good
