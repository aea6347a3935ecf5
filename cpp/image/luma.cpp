// A video's limited-range luma (ITU-R BT.601) as grey: v becomes round((v - 16) * 255 / 219), within 0 to
// 255.

#include "core/image.h"
#include "core/simd.h"

namespace ocellus {
namespace {

// 255 / 219 is 1 and this many 32,768ths, which rounds alike for every level.
constexpr int16_t kExcess = 5387;

}  // namespace

// In place, on a whole image.
OCELLUS_EXPORT void stretch_luma(const Image& image) {
  const uint8_t* const end = image.row(image.height);
#if OCELLUS_SIMD
  const auto excess = [](U16x8 levels) { return multiply_q15(as<I16x8>(levels), splat<I16x8>(kExcess)); };
  for (uint8_t* at = image.data; at < end; at += 16) {
    const U8x16 above_black = sub_saturate(load<U8x16>(at), splat<U8x16>(uint8_t{16}));
    const auto pairs = as<U16x8>(above_black);
    const I16x8 excesses = excess(pairs & 255) | excess(pairs >> 8) << 8;
    store(at, add_saturate(above_black, as<U8x16>(excesses)));
  }
#else
  uint8_t table[256];
  for (int v = 0; v < 256; ++v) table[v] = clamp(v - 16 + (((v - 16) * kExcess + 16384) >> 15), 0, 255);
  for (uint8_t* at = image.data; at < end; ++at) *at = table[*at];
#endif
}

}  // namespace ocellus
