// What a camera makes of a small target: the grey level of each pixel, and its derivatives by the optics.
//
// A lens blurs light, but a pixel stores about the root of it. So fine dark lines fade and fine light ones
// swell, which moves edges by tenths of a pixel. The blurred squares of the grey levels, beside the levels
// themselves, predict that. All is in single precision.
#pragma once

#include "core/image.h"
#include "geometry/matrix.h"
#include "tracking/blurred_template.h"

namespace ocellus::tracking {

// The shares of the narrow and the wide blur, of the root at each of two flares, and of the tone curve's
// square and cube.
constexpr int kOptics = 6;

// Grey levels are measured from their middle, which keeps sums of their products small.
constexpr float kMidGrey = 128;

// The background tints a pixel that is within this many samples of the outline.
constexpr float kTinted = 1.5F;

// Planes of floats over a part of a frame. All but `inset` are smoothed a little.
class Prediction {
 public:
  // The planes of the derivatives lie between the first two.
  enum Plane { kPredicted, kObserved = kOptics + 1, kInset, kPlanes };

  explicit Prediction(const Image& image);

  // `to_samples` maps the image to the template. Where that predicts nothing, the image stands for itself,
  // less the `bias` and divided by the `gain`.
  void update(const BlurredTemplate& target, const Matrix& to_samples, const double* optics, float gain,
              float bias);

  // kInset is how many samples a pixel lies inside the target's outline.
  float* row(int plane, int y) const { return planes_ + (plane * image_.height + y) * stride_; }
  int stride() const { return stride_; }

 private:
  Image image_;
  int stride_;
  float *planes_, *scratch_;
};

}  // namespace ocellus::tracking
