// The normal equations that fit a small target, and the camera that films it, to the pixels of a frame.
//
// A lens blurs light, but a pixel stores about the root of it. So fine dark lines fade and fine light ones
// swell, which moves edges by tenths of a pixel. The blurred squares of the grey levels, beside the levels
// themselves, predict that.

#include "core/arena.h"
#include "core/image.h"
#include "core/scheduling.h"
#include "core/simd.h"
#include "tracking/blurred_template.h"

namespace ocellus::tracking {

// An equation has the homography's terms, then those of the light and of sharpening, which end with the gain,
// then the six of the optics, and last what they should add up to.
OCELLUS_SHARED constexpr int kColumns = 24;
OCELLUS_SHARED constexpr int kMotions = 8;
OCELLUS_SHARED constexpr int kGain = 16;

namespace {

// The sums have single precision, so grey levels are measured from their middle.
constexpr float kMidGrey = 128;
// Black print still reflects some light, which weakens the root's effect. A camera is a mixture of these two
// amounts.
constexpr float kLowFlare = 5, kHighFlare = 60;
// The weight of each neighbour in the smoothing that hides aliasing, and the exact shape of the blur.
constexpr float kSmoothing = 0.22F;
// In samples from the outline. The background tints a pixel within the first, so it stands for itself, where
// its neighbours need it for their sharpening. Equations start at the second.
constexpr float kTinted = 1.5F, kRim = 3.5F;
constexpr int kBias = 10;

// A pixel's predicted grey level, its derivatives by the optics, and the frame's level.
struct Pixel {
  float predicted, by_optics[6], observed;
};

// `optics` holds the shares of the narrow and the wide blur, of the root at each flare, and of the tone
// curve's square and cube.
Pixel develop(const float* sample, const float* optics) {
  const float narrow = sample[0] - sample[2], narrow_square = sample[1] - sample[3];
  const float wide = sample[4] - sample[2], wide_square = sample[5] - sample[3];
  const float grey = sample[2] + optics[0] * narrow + optics[1] * wide;
  const float variance =
      max(0.F, sample[3] + optics[0] * narrow_square + optics[1] * wide_square - grey * grey);
  const float low = __builtin_sqrtf((grey + kLowFlare) * (grey + kLowFlare) + variance);
  const float high = __builtin_sqrtf((grey + kHighFlare) * (grey + kHighFlare) + variance);
  const float low_gain = low - grey - kLowFlare, high_gain = high - grey - kHighFlare;
  const float level = grey + optics[2] * low_gain + optics[3] * high_gain - kMidGrey, unit = level / kMidGrey;
  const float slope = 1 + unit * (2 * optics[4] + 3 * optics[5] * unit);
  const float per_low = optics[2] / low, per_high = optics[3] / high;
  const float by_square = slope * (per_low + per_high) / 2;
  const float by_grey = slope * (1 - optics[2] - optics[3] + per_low * kLowFlare + per_high * kHighFlare);
  return {level * (1 + unit * (optics[4] + optics[5] * unit)),
          {by_grey * narrow + by_square * narrow_square, by_grey * wide + by_square * wide_square,
           slope * low_gain, slope * high_gain, level * unit, level * unit * unit},
          0};
}

OCELLUS_INLINE void add_scaled(float* to, const float* other, float weight, int count = 8) {
#if OCELLUS_SIMD
  OCELLUS_UNROLL
  for (int i = 0; i < count; i += 4) store(to + i, load<F32x4>(to + i) + weight * load<F32x4>(other + i));
#else
  for (int i = 0; i < count; ++i) to[i] += weight * other[i];
#endif
}

// With a spare row above and below.
Pixel* new_pixels(const Image& image) {
  return allocate_zeros<Pixel>(image.width * (image.height + 2)) + image.width;
}

OCELLUS_APART Pixel* smoothed(const Image& image, const Pixel* from, int step) {
  Pixel* to = new_pixels(image);
  for (int at = 0; at < image.width * image.height; ++at) {
    float sum[8] = {};
    add_scaled(sum, &from[at].predicted, 1 - 2 * kSmoothing);
    add_scaled(sum, &from[at - step].predicted, kSmoothing);
    add_scaled(sum, &from[at + step].predicted, kSmoothing);
    to[at] = load<Pixel>(sum);
  }
  return to;
}

// Pixels that are not well inside the target stop being `chosen`.
Pixel* predict(const Image& image, uint8_t* chosen, const float* m, const float* samples, int columns,
               int rows, const float* optics, const float* last) {
  Pixel* pixels = new_pixels(image);
  for (int y = 0, at = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x, ++at) {
      const float scale = 1 / (m[6] * x + m[7] * y + m[8]);
      const float u = (m[0] * x + m[1] * y + m[2]) * scale, v = (m[3] * x + m[4] * y + m[5]) * scale;
      const float inset = min(min(u, columns - 1 - u), min(v, rows - 1 - v));
      const float level = image.row(y)[x] - kMidGrey;
      chosen[at] &= inset > kRim;
      pixels[at].predicted = (level - last[kBias]) / (1 + last[kGain]);
      pixels[at].observed = level;
      // The least of numbers may pass over one that is NaN.
      if (!(inset > kTinted && v > 0)) continue;
      const int left = static_cast<int>(u), top = static_cast<int>(v);
      const float right = u - left, down = v - top;
      const float* corner = samples + kChannels * (top * columns + left);
      float sample[8] = {};
      add_scaled(sample, corner, (1 - right) * (1 - down));
      add_scaled(sample, corner + kChannels, right * (1 - down));
      add_scaled(sample, corner + kChannels * columns, (1 - right) * down);
      add_scaled(sample, corner + kChannels * (columns + 1), right * down);
      pixels[at] = develop(sample, optics);
      pixels[at].observed = level;
    }
  }
  return pixels;
}

}  // namespace

// Adds the product of every two columns to the square `sums`, for each `chosen` pixel that lies within
// `limit` of the `last` coefficients, and returns their number. `m` maps the pixels to the samples. The
// homography's terms move the pixels, measured from the middle of `image` with its width as the unit.
OCELLUS_EXPORT int tracking_equations(const Image& image, uint8_t* chosen, const float* m,
                                      const float* samples, int columns, int rows, const float* optics,
                                      const float* last, float limit, float* sums) {
  const ScratchScope scope;
  const int width = image.width, height = image.height;
  const Pixel* pixels = predict(image, chosen, m, samples, columns, rows, optics, last);
  pixels = smoothed(image, smoothed(image, pixels, 1), width);

  int count = 0;
  for (int row = 2; row < height - 2; ++row) {
    for (int column = 2; column < width - 2; ++column) {
      if (!chosen[row * width + column]) continue;
      const Pixel* p = pixels + row * width + column;
      // The frame's own slopes have the camera's gain and sharpening in them already.
      const auto slope = [p](int step) {
        return (8 * (p[step].observed - p[-step].observed) - p[2 * step].observed + p[-2 * step].observed) /
               12;
      };
      const auto bend = [p](int step) { return p[step].predicted + p[-step].predicted - 2 * p->predicted; };
      const float x = (column - width / 2.F) / width, y = (row - height / 2.F) / width;
      const float along_x = slope(1) * width, along_y = slope(width) * width;
      const float outward = -along_x * x - along_y * y, grey = p->predicted + kMidGrey;
      float terms[kColumns] = {along_x * x, along_x * y, along_x, along_y * x, along_y * y, along_y,
                               outward * x, outward * y,
                               // The light's slopes and bias, and then sharpening and smear.
                               grey * x, grey * y, 1, bend(1), bend(width), bend(width + 1), bend(width - 1),
                               bend(2) + bend(2 * width)};
      store(terms + kGain, *p);
      float residual = terms[kColumns - 1] -= p->predicted;
      for (int i = kMotions; i <= kGain; ++i) residual -= terms[i] * last[i];
      if (!(__builtin_fabsf(residual) < limit)) continue;
      ++count;
      for (int i = 0; i < kColumns; ++i) add_scaled(sums + i * kColumns, terms, terms[i], kColumns);
    }
  }
  return count;
}

}  // namespace ocellus::tracking
