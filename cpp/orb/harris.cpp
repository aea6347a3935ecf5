// Harris and Stephens, "A Combined Corner and Edge Detector", Alvey Vision Conference, 1988.
//
// The Harris response ab - c^2 - k(a + b)^2, where a, b and c sum Ix^2, Iy^2 and Ix Iy over a square block.
// OpenCV's derivatives are Sobel's and ArrayFire's are central differences; each scales and rounds in its
// own order. A derivative is at most 1020, so the sums over 45 x 45 pixels fit 31 bits.

#include "orb/harris.h"

#include "core/image.h"
#include "core/scheduling.h"
#include "core/simd.h"

namespace ocellus {
namespace {

#if OCELLUS_SIMD

using Lanes = I16x8;
using Sum = I32x4;
constexpr int kLanes = 8;
OCELLUS_INLINE Lanes load_lanes(const uint8_t* from) { return as<Lanes>(load_widened(from)); }
OCELLUS_INLINE Lanes first_lanes(int count) {
  return Lanes{0, 1, 2, 3, 4, 5, 6, 7} < static_cast<int16_t>(count);
}
OCELLUS_INLINE int total(Sum sum) { return sum_of_four(sum); }

#else

using Lanes = int;
using Sum = int;
constexpr int kLanes = 1;
OCELLUS_INLINE Lanes load_lanes(const uint8_t* from) { return *from; }
OCELLUS_INLINE Lanes first_lanes(int /*count*/) { return -1; }
OCELLUS_INLINE Sum dot(Lanes a, Lanes b) { return a * b; }
OCELLUS_INLINE int total(Sum sum) { return sum; }

#endif

struct Sums {
  float a;
  float b;
  float c;
};

// One row of pixels, differenced and smoothed along x.
struct Row {
  Lanes slope;
  Lanes level;
};

OCELLUS_APART Sums sum_gradients(const uint8_t* centre, int stride, int block, bool is_sobel) {
  const auto smooth = [is_sobel](Lanes before, Lanes middle, Lanes after) {
    return is_sobel ? before + middle + middle + after : middle;
  };
  const auto filter = [smooth](const uint8_t* left) {
    const Lanes before = load_lanes(left);
    const Lanes after = load_lanes(left + 2);
    return Row{after - before, smooth(before, load_lanes(left + 1), after)};
  };

  Sum a{};
  Sum b{};
  Sum c{};
  for (int x = 0; x < block; x += kLanes) {
    const Lanes inside = first_lanes(block - x);
    const uint8_t* left = centre - (block / 2 + 1) * (stride + 1) + x;
    Row above = filter(left);
    Row middle = filter(left += stride);
    for (int y = 0; y < block; ++y) {
      const Row below = filter(left += stride);
      const Lanes dx = smooth(above.slope, middle.slope, below.slope) & inside;
      const Lanes dy = (below.level - above.level) & inside;
      a += dot(dx, dx);
      b += dot(dy, dy);
      c += dot(dx, dy);
      above = middle;
      middle = below;
    }
  }
  return {static_cast<float>(total(a)), static_cast<float>(total(b)), static_cast<float>(total(c))};
}

float arrayfire_harris(const uint8_t* centre, int stride, int block, float k) {
  const auto [a, b, c] = sum_gradients(centre, stride, block, false);
  return (a * b - c * c - k * ((a + b) * (a + b))) * (0.001F * 0.001F * 0.001F * 0.001F);
}

}  // namespace

float opencv_harris(const uint8_t* centre, int stride, int block, float k) {
  const auto [a, b, c] = sum_gradients(centre, stride, block, true);
  const float scale = 1.0F / static_cast<float>(4 * 255 * block);
  return (a * b - c * c - k * (a + b) * (a + b)) * (scale * scale * scale * scale);
}

// `pixels` are y * width + x; a negative one scores NaN.
OCELLUS_EXPORT void harris_scores(const Image& image, const int* pixels, int count, bool is_opencv, int block,
                                  float k, float* scores) {
  for (int i = 0; i < count; ++i) {
    scores[i] = __builtin_nanf("");
    if (pixels[i] < 0) continue;
    const uint8_t* centre = image.row(pixels[i] / image.width) + pixels[i] % image.width;
    scores[i] = is_opencv ? opencv_harris(centre, image.stride, block, k)
                          : arrayfire_harris(centre, image.stride, block, k);
  }
}

}  // namespace ocellus
