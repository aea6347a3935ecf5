// Arithmetic between the pixels at one place of two images, as OpenCV's. Results saturate at 0 and 255.
//
// Products, quotients and weighted sums are in single precision and in OpenCV's order: (scale * a) * b,
// (scale * a) / b, and a * (1 - weight) + b * weight. They are rounded to nearest, ties to even. A division
// by zero gives 0. Each kernel writes the target's rows from `first_row` to before `end_row`.

#include "core/image.h"
#include "image/packed.h"
#include "image/quads.h"

namespace ocellus {

// `kAbove` and `kAtMost` give 255 where a is so against b, and 0 elsewhere. `kMix` takes `scale` of b.
OCELLUS_SHARED enum class PixelOperation {
  kAdd,
  kSubtract,
  kDifference,
  kMultiply,
  kDivide,
  kMin,
  kMax,
  kAnd,
  kOr,
  kXor,
  kAbove,
  kAtMost,
  kMix
};

namespace {

struct Rows {
  const uint8_t *a, *b;
  uint8_t* to;
  int width;

  template <class Level>
  OCELLUS_INLINE void in_bytes(Level level) const {
    for (int x = 0; x < width; x += kPackedPixels)
      store<Packed>(to + x, level(load<Packed>(a + x), load<Packed>(b + x)));
  }

  // `level` is never negative.
  template <class Level>
  OCELLUS_INLINE void in_floats(Level level) const {
    const auto rounded = [level](Ints first, Ints second) {
      return round_to_int(min(level(to_float(first), to_float(second)), splat<Floats>(255.0F)));
    };
    map_ints(to, width, rounded, a, b);
  }
};

OCELLUS_INLINE void combine_row(Rows rows, PixelOperation operation, float scale, float rest) {
  using enum PixelOperation;
  switch (operation) {
    case kAdd:
      return rows.in_bytes([](Packed a, Packed b) { return a + darker(b, ~a); });
    case kSubtract:
      return rows.in_bytes([](Packed a, Packed b) { return a - darker(a, b); });
    case kDifference:
      return rows.in_bytes([](Packed a, Packed b) { return brighter(a, b) - darker(a, b); });
    case kMin:
      return rows.in_bytes([](Packed a, Packed b) { return darker(a, b); });
    case kMax:
      return rows.in_bytes([](Packed a, Packed b) { return brighter(a, b); });
    case kAnd:
      return rows.in_bytes([](Packed a, Packed b) { return a & b; });
    case kOr:
      return rows.in_bytes([](Packed a, Packed b) { return a | b; });
    case kXor:
      return rows.in_bytes([](Packed a, Packed b) { return a ^ b; });
    case kAbove:
      return rows.in_bytes([](Packed a, Packed b) { return ~at_least(b, a); });
    case kAtMost:
      return rows.in_bytes([](Packed a, Packed b) { return at_least(b, a); });
    case kMultiply:
      return rows.in_floats([=](Floats a, Floats b) { return scale * a * b; });
    case kDivide:
      return rows.in_floats([=](Floats a, Floats b) { return b > 0 ? scale * a / b : Floats{}; });
    case kMix:
      return rows.in_floats([=](Floats a, Floats b) { return a * rest + b * scale; });
  }
}

}  // namespace

// `b` may have a stride of 0, to stand for a number.
OCELLUS_EXPORT void combine_pixels(const Image& a, const Image& b, const Image& target,
                                   PixelOperation operation, double scale, int first_row, int end_row) {
  for (int y = first_row; y < end_row; ++y) {
    combine_row({a.row(y), b.row(y), target.row(y), target.width}, operation, static_cast<float>(scale),
                static_cast<float>(1 - scale));
  }
}

// round((a * (255 - weight) + b * weight) / 255), whose sum is at most 65,025.
OCELLUS_EXPORT void blend_pixels(const Image& a, const Image& b, const Image& weights, const Image& target,
                                 int first_row, int end_row) {
#if OCELLUS_SIMD
  using Pairs = U16x8;
#else
  using Pairs = uint16_t;
#endif
  // The level is in the high byte. Adding that byte turns a division by 256 into one by 255.
  const auto mix = [](Pairs first, Pairs second, Pairs weight) -> Pairs {
    const Pairs sum = first * (weight ^ 255) + second * weight + 128;
    return sum + (sum >> 8);
  };
  const int width = target.width;
  for (int y = first_row; y < end_row; ++y) {
    const uint8_t* rows[] = {a.row(y), b.row(y), weights.row(y)};
    uint8_t* to = target.row(y);
    for (int x = 0; x < width; x += sizeof(Pairs)) {
      const auto first = load<Pairs>(rows[0] + x);
      const auto second = load<Pairs>(rows[1] + x);
      const auto weight = load<Pairs>(rows[2] + x);
      store<Pairs>(to + x, mix(first & 255, second & 255, weight & 255) >> 8 |
                               (mix(first >> 8, second >> 8, weight >> 8) & 0xFF00));
    }
  }
}

}  // namespace ocellus
