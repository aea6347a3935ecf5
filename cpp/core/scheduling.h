// Two ways to steer the compilers in a hot loop. Neither changes a result.
#pragma once

#include "core/simd.h"

namespace ocellus {

// Returns `value`, at no cost, but Clang forgets what it knew of it.
template <class T>
OCELLUS_INLINE T opaque(T value) {
  asm volatile("" : "+r"(value));
  return value;
}

// Costs a store. V8 does every load up to the next store before any arithmetic, and spills what does not fit
// its registers; this makes it finish `value` first.
template <class V>
OCELLUS_INLINE void settle(V value) {
  static volatile V sink;
  sink = value;
}

}  // namespace ocellus
