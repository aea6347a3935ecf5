// The intensity centroid (Rosin, "Measuring Corner Properties", CVIU 1999) and steered BRIEF (Calonder et
// al., "BRIEF: Binary Robust Independent Elementary Features", ECCV 2010).
//
// A keypoint's orientation is that of (sum of u I, sum of v I) over a disc of radius 15; both sums are under
// 2^21. Test i of its descriptor is 1 when the blurred level is darker at the pattern's first point than at
// its second, both turned by that angle in single precision and rounded to even. It is bit i % 8 of byte i
// / 8.

#include "core/scheduling.h"
#include "core/simd.h"
#include "orb/orb.h"

namespace ocellus {
namespace {

constexpr double kPi = 3.14159265358979323846;
constexpr int kDiscRadius = 15;
constexpr uint8_t kHalfWidths[kDiscRadius + 1] = {15, 15, 15, 15, 14, 14, 14, 13, 13, 12, 11, 10, 9, 8, 6, 3};

struct Moments {
  int u;
  int v;
};

#if OCELLUS_SIMD

// For each eight columns of the disc, from the left, and each row from the rim inwards: ones inside it.
struct DiscMasks {
  int16_t lanes[4][kDiscRadius][8] = {};

  constexpr DiscMasks() {
    for (int column = 0; column < 32; ++column) {
      const int distance = column < kDiscRadius ? kDiscRadius - column : column - kDiscRadius;
      for (int row = 0; row < kDiscRadius; ++row) {
        lanes[column / 8][row][column % 8] = distance <= kHalfWidths[kDiscRadius - row] ? -1 : 0;
      }
    }
  }
};
constexpr DiscMasks kDiscMasks;

// A column's sum is at most 31 x 255. The sum down a column of v I, at most 120 x 255 either way, is the sum
// of its running sums from the rim inwards.
Moments disc_moments(const uint8_t* centre, int stride) {
  I32x4 along_u{};
  I32x4 along_v{};
  I16x8 u = I16x8{0, 1, 2, 3, 4, 5, 6, 7} - kDiscRadius;
  const uint8_t* middle = centre - kDiscRadius;
  for (const auto& masks : kDiscMasks.lanes) {
    const uint8_t* above = middle - kDiscRadius * stride;
    const uint8_t* below = middle + kDiscRadius * stride;
    I16x8 upper{};
    I16x8 lower{};
    I16x8 weighted{};
    for (const auto& mask : masks) {
      upper += as<I16x8>(load_widened(above)) & load<I16x8>(mask);
      lower += as<I16x8>(load_widened(below)) & load<I16x8>(mask);
      weighted += lower - upper;
      above += stride;
      below -= stride;
    }
    along_u +=
        dot(upper + lower + (as<I16x8>(load_widened(middle)) & load<I16x8>(masks[kDiscRadius - 1])), u);
    along_v += add_pairs(weighted);
    u += 8;
    middle += 8;
  }
  return {sum_of_four(along_u), sum_of_four(along_v)};
}

// Sixteen bytes from their addresses. Eight addresses at a time fit the registers of x86.
OCELLUS_INLINE U8x16 gather(const uint8_t* const* addresses) {
  U64x2 halves[2];
  OCELLUS_UNROLL
  for (int half = 0; half < 2; ++half) {
    U8x16 bytes{};
    OCELLUS_UNROLL
    for (int lane = 0; lane < 8; ++lane) bytes[lane] = *addresses[8 * half + lane];
    halves[half] = opaque(as<U64x2>(bytes));
  }
  return as<U8x16>(__builtin_shufflevector(halves[0], halves[1], 0, 2));
}

// The tests are run this many at a time.
constexpr int kBatch = 16;

void run_tests(const uint8_t* centre, int stride, float cosine, float sine, const OrbPattern& pattern,
               uint8_t* descriptor) {
  // Whole addresses, so that a sample costs two loads and no arithmetic. A batch's first points precede its
  // second ones.
  const uint8_t* samples[2 * kTests];
  const auto origin = opaque(splat<U32x4>(as<uint32_t>(centre) - as<uint32_t>(kRounder)));
  const auto row_step = as<I16x8>(splat<I32x4>(stride));
  const auto place = [&](const float* points, const uint8_t** to) {
    OCELLUS_UNROLL
    for (int i = 0; i < 2 * kBatch; i += 4) {
      const float* four = points + i / kBatch * kTests + i % kBatch;
      const auto u = load<F32x4>(four), v = load<F32x4>(four + 2 * kTests);
      const auto x = as<U32x4>(u * cosine - v * sine + kRounder);
      const auto y = as<I16x8>(u * sine + v * cosine + kRounder);
      store(to + i, x + origin + as<U32x4>(dot(y, row_step)));
    }
  };
  // Placing is all arithmetic and sampling all loads, so one batch is placed while the last is sampled.
  for (int test = 0; test <= kTests; test += kBatch) {
    if (test < kTests) place(opaque(pattern.coordinates + test), opaque(samples + 2 * test));
    if (test == 0) continue;
    const uint8_t* const* batch = opaque(samples + 2 * (test - kBatch));
    const auto is_darker = as<I8x16>(gather(batch) < gather(batch + kBatch));
    store(descriptor + (test - kBatch) / 8, static_cast<uint16_t>(lane_bits(is_darker)));
  }
}

#else

Moments disc_moments(const uint8_t* centre, int stride) {
  Moments moments{};
  for (int v = -kDiscRadius; v <= kDiscRadius; ++v) {
    const uint8_t* row = centre + v * stride;
    int sum = row[0];
    for (int u = kHalfWidths[__builtin_abs(v)]; u > 0; --u) {
      sum += row[u] + row[-u];
      moments.u += u * (row[u] - row[-u]);
    }
    moments.v += v * sum;
  }
  return moments;
}

void run_tests(const uint8_t* centre, int stride, float cosine, float sine, const OrbPattern& pattern,
               uint8_t* descriptor) {
  const auto sample = [&](int point) {
    const float u = pattern.coordinates[point];
    const float v = pattern.coordinates[2 * kTests + point];
    const auto round = [](float value) { return static_cast<int16_t>(as<int>(value + kRounder)); };
    return centre[round(u * sine + v * cosine) * stride + round(u * cosine - v * sine)];
  };
  for (int byte = 0; byte < 32; ++byte) {
    unsigned bits = 0;
    for (int i = 8 * byte + 7; i >= 8 * byte; --i) bits = 2 * bits + (sample(i) < sample(kTests + i));
    descriptor[byte] = bits;
  }
}

#endif

// The ratios of neighbouring terms in the series of the cosine and of the sine, from the last to the first.
struct Series {
  F64x2 factors[10] = {};

  constexpr Series() {
    for (int i = 0; i < 10; ++i) {
      const double n = 20 - 2 * i;
      factors[i] = F64x2{1 / (n * (n - 1)), 1 / (n * (n + 1))};
    }
  }
};
constexpr Series kSeries;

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

Orientation orientation(const uint8_t* centre, int stride) {
  const Moments moments = disc_moments(centre, stride);
  const float degrees = fast_atan2(static_cast<float>(moments.v), static_cast<float>(moments.u));
  // Taylor's series about the nearest multiple of pi. The first term left out is under 2e-17.
  const int half_turns = (degrees > 90) + (degrees > 270);
  const double x = degrees * static_cast<float>(kPi / 180) - half_turns * kPi;
  const double sign = 1 - 2 * (half_turns % 2);
  F64x2 series = {1, 1};
  const double square = x * x;
  for (const F64x2& factor : kSeries.factors) series = 1 - series * (square * factor);
  return {degrees, static_cast<float>(sign * series[0]), static_cast<float>(sign * x * series[1])};
}

void describe(const uint8_t* centre, int stride, const Orientation& turn, const OrbPattern& pattern,
              uint8_t* descriptor) {
  run_tests(centre, stride, turn.cosine, turn.sine, pattern, descriptor);
}

}  // namespace ocellus
