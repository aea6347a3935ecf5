// Each blur is a separable Gaussian in single precision, cut off at three standard deviations and at the
// edges, with its weights scaled to add up to 1. The squares do not fit the bytes of the image kernels.

#include "tracking/blurred_template.h"

#include "core/arena.h"
#include "core/image.h"
#include "core/scheduling.h"
#include "core/simd.h"

namespace ocellus::tracking {
namespace {

// The standard deviations of the blurs, in samples. A camera's is a mixture of them.
constexpr double kBlurs[kChannels / 2] = {0.5, 1, 1.75};

struct GreyAndSquare {
  float grey, square;
};

// exp(-z * z / 2) for |z| <= 3, within two parts in a million, as the 64th power of a short series.
float gaussian(double z) {
  const double t = z * z / 128;
  double value = 1 - t * (1 - t / 2 * (1 - t / 3 * (1 - t / 4)));
  for (int i = 0; i < 6; ++i) value *= value;
  return static_cast<float>(value);
}

// Turns `rows` rows of `from` samples into as many columns of `to` samples.
OCELLUS_APART GreyAndSquare* blur_and_transpose(const GreyAndSquare* source, int rows, int from, int to,
                                                double sigma) {
  GreyAndSquare *result = allocate_array<GreyAndSquare>(to * rows), *next = result;
  float* weights = allocate_array<float>(from);
  for (int i = 0; i < to; ++i) {
    const double centre = (i + 0.5) * from / to - 0.5;
    const int first = max(0, static_cast<int>(__builtin_ceil(centre - 3 * sigma)));
    const int count = min(from, static_cast<int>(__builtin_ceil(centre + 3 * sigma))) - first;
    float total = 0;
    for (int k = 0; k < count; ++k) total += weights[k] = gaussian((first + k - centre) / sigma);
    for (int row = 0; row < rows; ++row) {
      const GreyAndSquare* taps = source + row * from + first;
      GreyAndSquare sum = {};
      for (int k = 0; k < count; ++k) {
        sum.grey += weights[k] * taps[k].grey;
        sum.square += weights[k] * taps[k].square;
      }
      *next++ = {sum.grey / total, sum.square / total};
    }
  }
  return result;
}

}  // namespace

// Fills `width` x `height` samples, which lie about `step` pixels of the image apart.
OCELLUS_EXPORT void tracking_blur_template(const Image& image, int width, int height, double step,
                                           float* samples) {
  const ScratchScope scope;
  GreyAndSquare* pixels = allocate_array<GreyAndSquare>(image.width * image.height);
  for (int y = 0, at = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      const float grey = image.row(y)[x];
      pixels[at++] = {grey, grey * grey};
    }
  }
  const auto blur = [=](const GreyAndSquare* source, int columns, int rows, double sigma) {
    return blur_and_transpose(blur_and_transpose(source, rows, columns, width, sigma), width, rows, height,
                              sigma);
  };
  const GreyAndSquare* sharpest = blur(pixels, image.width, image.height, max(1.0, step) * kBlurs[0]);
  for (int i = 0; i < kChannels / 2; ++i) {
    // The wider blurs are made from the narrowest, so they add only the variance that it lacks.
    const double sigma = __builtin_sqrt(kBlurs[i] * kBlurs[i] - kBlurs[0] * kBlurs[0]);
    const GreyAndSquare* blurred = i == 0 ? sharpest : blur(sharpest, width, height, sigma);
    for (int at = 0; at < width * height; ++at) store(samples + kChannels * at + 2 * i, blurred[at]);
  }
}

}  // namespace ocellus::tracking
