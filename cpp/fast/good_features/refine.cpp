// Moves a corner to where the edges round it meet: Förstner and Gülch, "A fast operator for detection and
// precise location of distinct points, corners and centres of circular features", ISPRS 1987, with the
// weights of OpenCV's cornerSubPix.
//
//   step = (sum of w g g^T)^-1 (sum of w g g^T p), for offsets p of up to 5 on each axis and w = exp(-|p|^2 /
//   25)
//
// g is the central difference of bilinear samples, and the edge is repeated. A corner that ends outside its
// first window goes back to where it was.

#include "core/scheduling.h"
#include "fast/good_features/search.h"
#include "image/samples/bilinear.h"

namespace ocellus::good {
namespace {

constexpr int kReach = 5, kSide = 2 * kReach + 1, kMaxSteps = 40;
// A row of samples has one more at each end, and is filled four at a time.
constexpr int kStride = round_up(kSide + 2, 4);
// In pixels. The sampler rounds places to this, so shorter steps never end.
constexpr float kLeastStep = 1.F / 256;
constexpr float kWeights[kReach + 1] = {1, .96078944F, .85214379F, .69767633F, .52729242F, .36787944F};
constexpr F32x4 kLanes = {0, 1, 2, 3};

OCELLUS_COLD void refine(const Image& image, Corner& corner) {
  const BilinearSampler sampler(image);
  float x = corner.x, y = corner.y;
  for (int step = 0; step < kMaxSteps; ++step) {
    float patch[(kSide + 2) * kStride];
    for (int v = 0; v < kSide + 2; ++v) {
      const auto row = splat<F32x4>(y + static_cast<float>(v - kReach - 1));
      for (int u = 0; u < kStride; u += 4) {
        store(patch + v * kStride + u,
              sampler.anywhere(kLanes + (x + static_cast<float>(u - kReach - 1)), row));
      }
    }
    // The matrix is (a b, b c), and the vector (p, q).
    float a = 0, b = 0, c = 0, p = 0, q = 0;
    for (int v = -kReach; v <= kReach; ++v) {
      for (int u = -kReach; u <= kReach; ++u) {
        const float* above = patch + (v + kReach) * kStride + u + kReach;
        const float gx = above[kStride + 2] - above[kStride], gy = above[2 * kStride + 1] - above[1];
        const float weight = kWeights[__builtin_abs(u)] * kWeights[__builtin_abs(v)];
        const float along = gx * static_cast<float>(u) + gy * static_cast<float>(v);
        a += weight * gx * gx, b += weight * gx * gy, c += weight * gy * gy;
        p += weight * gx * along, q += weight * gy * along;
      }
    }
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
OCELLUS_EXPORT OCELLUS_COLD void good_refine(Search& search, int first, int end) {
  for (int i = first; i < end; ++i) refine(search.image, search.corners.items[i]);
}

}  // namespace ocellus::good
