#include "tracking/prediction.h"

#include "core/arena.h"
#include "core/scheduling.h"

namespace ocellus::tracking {
namespace {

// Neighbouring pixels of a row. Without SIMD, one at a time keeps the code small.
constexpr int kLanes = OCELLUS_SIMD ? 4 : 1;
using Lanes = float __attribute__((vector_size(4 * kLanes)));
using ByteLanes = uint8_t __attribute__((vector_size(kLanes)));
using IntLanes = int __attribute__((vector_size(4 * kLanes)));
constexpr float kLaneNumbers[4] = {0, 1, 2, 3};

// Black print still reflects some light, which weakens the root's effect. A camera is a mixture of these two
// amounts.
constexpr float kLowFlare = 5, kHighFlare = 60;
// The weight of each neighbour in the smoothing that hides aliasing, and the exact shape of the blur.
constexpr float kSmoothing = 0.22F;

// Writes the template's channels at (u, v), `step` apart.
OCELLUS_INLINE void sample(const BlurredTemplate& target, float u, float v, float* channels, int step) {
  const int left = static_cast<int>(u), top = static_cast<int>(v);
  const float right = u - left, down = v - top;
  const float* above = target.samples + kChannels * (top * target.width + left);
  const float* below = above + kChannels * target.width;
  OCELLUS_UNROLL
  for (int first = 0; first < kChannels; first += kLanes) {
    const auto across = [=](const float* from) {
      return (1 - right) * load<Lanes>(from + first) + right * load<Lanes>(from + first + kChannels);
    };
    const Lanes blend = (1 - down) * across(above) + down * across(below);
    OCELLUS_UNROLL
    for (int i = 0; i < min(kLanes, kChannels - first); ++i) channels[(first + i) * step] = blend[i];
  }
}

// The predicted grey level, and its derivative by each of the optics.
struct Developed {
  Lanes values[1 + kOptics];
};

OCELLUS_INLINE Developed develop(const float* channels, int step, const float* optics) {
  const auto channel = [=](int i) { return load<Lanes>(channels + i * step); };
  const Lanes narrow = channel(0) - channel(2), narrow_square = channel(1) - channel(3);
  const Lanes wide = channel(4) - channel(2), wide_square = channel(5) - channel(3);
  const Lanes grey = channel(2) + optics[0] * narrow + optics[1] * wide;
  const Lanes variance =
      max(Lanes{}, channel(3) + optics[0] * narrow_square + optics[1] * wide_square - grey * grey);
  const Lanes low = __builtin_elementwise_sqrt((grey + kLowFlare) * (grey + kLowFlare) + variance);
  const Lanes high = __builtin_elementwise_sqrt((grey + kHighFlare) * (grey + kHighFlare) + variance);
  const Lanes low_gain = low - grey - kLowFlare, high_gain = high - grey - kHighFlare;
  const Lanes level = grey + optics[2] * low_gain + optics[3] * high_gain - kMidGrey, unit = level / kMidGrey;
  const Lanes slope = 1 + unit * (2 * optics[4] + 3 * optics[5] * unit);
  const Lanes per_low = optics[2] / low, per_high = optics[3] / high;
  const Lanes by_square = slope * (per_low + per_high) / 2;
  const Lanes by_grey = slope * (1 - optics[2] - optics[3] + per_low * kLowFlare + per_high * kHighFlare);
  return {level * (1 + unit * (optics[4] + optics[5] * unit)),
          by_grey * narrow + by_square * narrow_square,
          by_grey * wide + by_square * wide_square,
          slope * low_gain,
          slope * high_gain,
          level * unit,
          level * unit * unit};
}

OCELLUS_APART void blend_neighbours(const float* from, int step, int count, float* to) {
  for (int at = 0; at < count; at += kLanes) {
    const Lanes beside = load<Lanes>(from + at - step) + load<Lanes>(from + at + step);
    store(to + at, (1 - 2 * kSmoothing) * load<Lanes>(from + at) + kSmoothing * beside);
  }
}

}  // namespace

// Smoothing reads one number before the planes, and a row above and below the scratch.
Prediction::Prediction(const Image& image)
    : image_(image),
      stride_(round_up(image.width, 4)),
      planes_(allocate_array<float>(kPlanes * image.height * stride_ + kLanes) + kLanes),
      scratch_(allocate_zeros<float>((image.height + 2) * stride_) + stride_) {
  planes_[-1] = 0;
}

OCELLUS_APART void Prediction::update(const BlurredTemplate& target, const Matrix& to_samples,
                                      const double* optics, float gain, float bias) {
  const ScratchScope scope;
  const int stride = stride_, area = image_.height * stride;
  float m[9], shares[kOptics];
  for (int i = 0; i < 9; ++i) m[i] = static_cast<float>(to_samples.entries[i]);
  for (int i = 0; i < kOptics; ++i) shares[i] = static_cast<float>(optics[i]);
  float* channels = allocate_zeros<float>((kChannels + 2) * stride);
  float *us = channels + kChannels * stride, *vs = us + stride;

  for (int y = 0; y < image_.height; ++y) {
    float *first_plane = row(kPredicted, y), *insets = row(kInset, y);
    for (int x = 0; x < stride; x += kLanes) {
      const Lanes column = static_cast<float>(x) + load<Lanes>(kLaneNumbers);
      const Lanes scale = 1 / (m[6] * column + (m[7] * y + m[8]));
      const Lanes u = (m[0] * column + (m[1] * y + m[2])) * scale;
      const Lanes v = (m[3] * column + (m[4] * y + m[5])) * scale;
      const Lanes inset = min(min(u, target.width - 1.F - u), min(v, target.height - 1.F - v));
      store(us + x, u);
      store(vs + x, v);
      // The least of numbers may pass over one that is NaN.
      store(insets + x, v > 0 ? inset : Lanes{});
    }
    for (int x = 0; x < stride; ++x) {
      if (insets[x] > kTinted) sample(target, us[x], vs[x], channels + x, stride);
    }
    for (int x = 0; x < stride; x += kLanes) {
      const Lanes column = static_cast<float>(x) + load<Lanes>(kLaneNumbers);
      const auto greys = __builtin_convertvector(load<ByteLanes>(image_.row(y) + x), IntLanes);
      const Lanes level = column < static_cast<float>(image_.width)
                              ? __builtin_convertvector(greys, Lanes) - kMidGrey
                              : Lanes{};
      const auto is_inside = load<Lanes>(insets + x) > kTinted;
      const Developed developed = develop(channels + x, stride, shares);
      store(first_plane + x, is_inside ? developed.values[0] : (level - bias) / gain);
      OCELLUS_UNROLL
      for (int i = 1; i <= kOptics; ++i)
        store(first_plane + i * area + x, is_inside ? developed.values[i] : Lanes{});
      store(first_plane + kObserved * area + x, level);
    }
  }
  for (int plane = 0; plane < kInset; ++plane) {
    blend_neighbours(row(plane, 0), 1, area, scratch_);
    blend_neighbours(scratch_, stride, area, row(plane, 0));
  }
}

}  // namespace ocellus::tracking
