// More of image/lanes.h, for the kernels that widen pixels to 16 bits and narrow them again.
#pragma once

#include "image/lanes.h"

namespace ocellus {

// So many Words hold as many pixels as Bytes.
constexpr int kWordsPerBytes = kByteLanes / kWordLanes;

#if OCELLUS_SIMD

using UnsignedWords = U16x8;

// Saturates.
OCELLUS_INLINE Bytes to_bytes(const Words* words) { return narrow_unsigned(words[0], words[1]); }

#else

using UnsignedWords = uint16_t;

OCELLUS_INLINE Bytes to_bytes(const Words* words) { return clamp<int>(*words, 0, 255); }

#endif

OCELLUS_INLINE UnsignedWords load_unsigned_words(const uint8_t* from) {
  return as<UnsignedWords>(load_words(from));
}

}  // namespace ocellus
