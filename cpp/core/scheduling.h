// Ways to steer the compilers. None changes a result.
#pragma once

#include "core/simd.h"

// Engines allocate registers better for a hot loop that has a function to itself.
#define OCELLUS_APART __attribute__((noinline))
// For set-up code, which is compiled for size.
#define OCELLUS_COLD __attribute__((minsize, noinline))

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
OCELLUS_INLINE V settle(V value) {
  [[maybe_unused]] static volatile V sink;
  sink = value;
  return value;
}

}  // namespace ocellus
