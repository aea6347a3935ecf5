// Lanes of bytes and of 16-bit words, which are single numbers without SIMD, so that one row loop serves
// both builds.
#pragma once

#include "core/simd.h"

namespace ocellus {

#if OCELLUS_SIMD

using Bytes = U8x16;
using Words = I16x8;

OCELLUS_INLINE Words load_words(const uint8_t* from) { return as<Words>(load_widened(from)); }

OCELLUS_INLINE Words absolute(Words v) { return abs(v); }

#else

using Bytes = uint8_t;
using Words = int16_t;

OCELLUS_INLINE Words load_words(const uint8_t* from) { return *from; }
OCELLUS_INLINE Words absolute(Words v) { return static_cast<Words>(__builtin_abs(v)); }

#endif

constexpr int kByteLanes = sizeof(Bytes);
constexpr int kWordLanes = sizeof(Words) / sizeof(int16_t);

}  // namespace ocellus
