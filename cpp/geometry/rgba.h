// Pixels of four bytes, as words. Their images count their width in bytes, and their last row is a spare,
// which samples weigh by zero.
#pragma once

#include "core/image.h"
#include "core/scheduling.h"
#include "core/simd.h"

namespace ocellus {

constexpr int kLanes = OCELLUS_SIMD ? 4 : 1;
using Floats = float __attribute__((vector_size(4 * kLanes)));
using Ints = int32_t __attribute__((vector_size(4 * kLanes)));
using Words = uint32_t __attribute__((vector_size(4 * kLanes)));

constexpr uint32_t kOpaque = 0xFF000000;
constexpr uint32_t kEvenBytes = 0x00FF00FF;

#if OCELLUS_SIMD
OCELLUS_INLINE Words odd_bytes(Words pixels) { return as<Words>(as<U16x8>(pixels) >> 8); }
#else
OCELLUS_INLINE Words odd_bytes(Words pixels) { return pixels >> 8 & kEvenBytes; }
OCELLUS_INLINE bool any(Ints mask) { return mask[0] != 0; }
#endif

// Whether its alpha is from 1 to 254.
OCELLUS_INLINE bool is_partly_clear(uint32_t pixel) { return (pixel >> 24) - 1 < 254; }

// A sum of pixels with premultiplied alpha (Porter and Duff, "Compositing Digital Images", SIGGRAPH 1984).
class Mixture {
 public:
  OCELLUS_APART void add(uint32_t pixel, float weight) {
    const I32x4 channels = as<I32x4>(U32x4{pixel, pixel >> 8, pixel >> 16, 1} & 255);
    sum_ += to_float(channels) * (weight * static_cast<float>(static_cast<int>(pixel >> 24)));
  }

  // With straight alpha. The weights must have summed to 1.
  OCELLUS_APART uint32_t pixel() const {
    // NOLINTNEXTLINE(bugprone-incorrect-roundings): it is never negative.
    const int alpha = static_cast<int>(sum_[3] + 0.5F);
    if (alpha == 0) return 0;
    const I32x4 colour = round_to_int(sum_ / sum_[3]);
    return colour[0] | colour[1] << 8 | colour[2] << 16 | static_cast<uint32_t>(alpha) << 24;
  }

 private:
  F32x4 sum_ = {};
};

OCELLUS_INLINE uint32_t pixel_at(const Image& image, int x, int y) {
  return load<uint32_t>(image.row(clamp(y, 0, image.height - 2)) + clamp(4 * x, 0, image.width - 4));
}

}  // namespace ocellus
