// A keypoint's orientation is that of (sum of u I, sum of v I) over a disc of radius 15; both sums are under
// 2^21. Test i of its descriptor is 1 when the blurred level is darker at the pattern's first point than at
// its second, both turned by that angle in single precision and rounded to even. It is bit i % 8 of byte i
// / 8.

#include "core/simd.h"
#include "features/orb.h"

namespace ocellus {
namespace {

constexpr double kPi = 3.14159265358979323846;
constexpr int kDiscRadius = 15;
constexpr uint8_t kHalfWidths[kDiscRadius + 1] = {15, 15, 15, 15, 14, 14, 14, 13, 13, 12, 11, 10, 9, 8, 6, 3};

struct Moments {
  int u;
  int v;
};

// Adding this leaves a coordinate's rounding in the low bits.
constexpr float kRounder = 12582912.0F;

#if OCELLUS_SIMD

// A column's sum is at most 31 x 255. The sum down a column of v I, at most 120 x 255 either way, is the sum
// of its running sums from the rim inwards.
Moments disc_moments(const uint8_t* centre, int width) {
  I32x4 along_u{};
  I32x4 along_v{};
  for (int left = -kDiscRadius; left < kDiscRadius; left += 8) {
    const I16x8 u = I16x8{0, 1, 2, 3, 4, 5, 6, 7} + static_cast<int16_t>(left);
    const uint8_t* above = centre + left - kDiscRadius * width;
    const uint8_t* below = centre + left + kDiscRadius * width;
    I16x8 sums{};
    I16x8 differences{};
    I16x8 weighted{};
    for (int v = kDiscRadius; v > 0; --v, above += width, below -= width) {
      const I16x8 inside = abs(u) <= static_cast<int16_t>(kHalfWidths[v]);
      const I16x8 upper = as<I16x8>(load_widened(above)) & inside;
      const I16x8 lower = as<I16x8>(load_widened(below)) & inside;
      sums += lower + upper;
      differences += lower - upper;
      weighted += differences;
    }
    along_u += dot(sums + (as<I16x8>(load_widened(above)) & (u <= kDiscRadius)), u);
    along_v += add_pairs(weighted);
  }
  return {sum_of_four(along_u), sum_of_four(along_v)};
}

void run_tests(const uint8_t* centre, int width, float cosine, float sine, const Pattern& pattern,
               uint8_t* descriptor) {
  // Whole addresses, so that a sample costs two loads and no arithmetic.
  const uint8_t* samples[2][256];
  const uint32_t origin = reinterpret_cast<uintptr_t>(centre) - as<uint32_t>(kRounder);
  const auto row_step = as<I16x8>(splat<I32x4>(width));
  for (int i = 0; i < 256; i += 4) {
    OCELLUS_UNROLL
    for (int point = 0; point < 2; ++point) {
      const auto u = load<F32x4>(pattern.coordinates[2 * point] + i);
      const auto v = load<F32x4>(pattern.coordinates[2 * point + 1] + i);
      const auto x = as<U32x4>(u * cosine - v * sine + kRounder);
      const auto y = as<I16x8>(u * sine + v * cosine + kRounder);
      store(samples[point] + i, x + origin + as<U32x4>(dot(y, row_step)));
    }
  }
  for (int i = 0; i < 256; i += 16) {
    U8x16 first{};
    U8x16 second{};
    OCELLUS_UNROLL
    for (int lane = 0; lane < 16; ++lane) {
      first[lane] = *samples[0][i + lane];
      second[lane] = *samples[1][i + lane];
    }
    store(descriptor + i / 8, static_cast<uint16_t>(lane_bits(as<I8x16>(first < second))));
  }
}

#else

Moments disc_moments(const uint8_t* centre, int width) {
  Moments moments{};
  for (int v = -kDiscRadius; v <= kDiscRadius; ++v) {
    const uint8_t* row = centre + v * width;
    int sum = row[0];
    for (int u = kHalfWidths[__builtin_abs(v)]; u > 0; --u) {
      sum += row[u] + row[-u];
      moments.u += u * (row[u] - row[-u]);
    }
    moments.v += v * sum;
  }
  return moments;
}

void run_tests(const uint8_t* centre, int width, float cosine, float sine, const Pattern& pattern,
               uint8_t* descriptor) {
  const auto sample = [&](int point, int i) {
    const float u = pattern.coordinates[2 * point][i];
    const float v = pattern.coordinates[2 * point + 1][i];
    const auto round = [](float value) { return static_cast<int16_t>(as<int>(value + kRounder)); };
    return centre[round(u * sine + v * cosine) * width + round(u * cosine - v * sine)];
  };
  for (int byte = 0; byte < 32; ++byte) {
    unsigned bits = 0;
    for (int i = 8 * byte + 7; i >= 8 * byte; --i) bits = 2 * bits + (sample(0, i) < sample(1, i));
    descriptor[byte] = bits;
  }
}

#endif

// Native OpenCV's fastAtan2, a polynomial within 0.01 degrees of the arctangent.
float fast_atan2(float y, float x) {
  constexpr auto kDegrees = static_cast<float>(180 / kPi);
  constexpr float kP1 = 0.9997878412794807F * kDegrees;
  constexpr float kP3 = -0.3258083974640975F * kDegrees;
  constexpr float kP5 = 0.1555786518463281F * kDegrees;
  constexpr float kP7 = -0.04432655554792128F * kDegrees;
  const float ratio = min(abs(x), abs(y)) / (max(abs(x), abs(y)) + 2.220446e-16F);
  const float square = ratio * ratio;
  float angle = (((kP7 * square + kP5) * square + kP3) * square + kP1) * ratio;
  if (abs(y) > abs(x)) angle = 90 - angle;
  if (x < 0) angle = 180 - angle;
  return y < 0 ? 360 - angle : angle;
}

}  // namespace

float orientation(const uint8_t* centre, int width) {
  const Moments moments = disc_moments(centre, width);
  return fast_atan2(static_cast<float>(moments.v), static_cast<float>(moments.u));
}

void describe(const uint8_t* centre, int width, float degrees, const Pattern& pattern, uint8_t* descriptor) {
  // Taylor's series about pi. The first term left out is under 1e-16.
  const double x = degrees * static_cast<float>(kPi / 180) - kPi;
  F64x2 series = {1, 1};
  for (double n = 28; n > 0; n -= 2) series = 1 - series * (x * x / (n * (n + F64x2{-1, 1})));
  run_tests(centre, width, static_cast<float>(-series[0]), static_cast<float>(-x * series[1]), pattern,
            descriptor);
}

}  // namespace ocellus
