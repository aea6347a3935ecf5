// Arithmetic on pixels in 32-bit lanes. A lane holds four pixels, which are taken out one at a time by
// shifts, so that nothing is shuffled. Without SIMD there is one lane.
#pragma once

#include "core/simd.h"

namespace ocellus {

#if OCELLUS_SIMD

using Quads = U32x4;
using Ints = I32x4;
using Floats = F32x4;

#else

using Quads = uint32_t;
using Ints = int;
using Floats = float;

OCELLUS_INLINE float to_float(int v) { return static_cast<float>(v); }
OCELLUS_INLINE int round_to_int(float v) { return as<int>(v + kRounder) - as<int>(kRounder); }

#endif

constexpr int kQuadPixels = sizeof(Quads);

// Byte `k` of each lane.
OCELLUS_INLINE Ints byte_of(Quads quads, int k) { return as<Ints>(quads >> 8 * k & 255); }

// Fills a row with `level(pixel, ...)`, which is from 0 to 255, for the pixels of the other rows.
template <class Level, class... Row>
OCELLUS_INLINE void map_ints(uint8_t* to, int width, Level level, const Row*... rows) {
  for (int x = 0; x < width; x += kQuadPixels) {
    Quads levels = {};
    OCELLUS_UNROLL
    for (int k = 0; k < 4; ++k) levels |= as<Quads>(level(byte_of(load<Quads>(rows + x), k)...)) << 8 * k;
    store(to + x, levels);
  }
}

}  // namespace ocellus
