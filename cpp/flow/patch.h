// Small square windows in fixed point: grey in eighths of a level (at most 2040), and Scharr gradients in
// 32nds of a level a pixel (at most 4080).
//
// Windows are walked in upright strips, a vector wide. A lane of a sum gathers at most 2 * 63 products of
// at most 4080^2, which fits 31 bits, so sums are exact and the same in both builds.
#pragma once

#include "core/image.h"
#include "core/simd.h"

namespace ocellus {

// The widest window, its rim, and room for a vector to run over.
constexpr int kPatchStride = 72;
constexpr int kPatchLength = kPatchStride * 66;

// A point and where it went. `error` is NaN once it is lost.
OCELLUS_SHARED struct PointTrack {
  float x, y, to_x, to_y, error;
};

#if OCELLUS_SIMD

constexpr int kStrip = 8;
using Shorts = I16x8;
using Sums = I32x4;

OCELLUS_INLINE Shorts each(int value) { return splat<Shorts>(static_cast<int16_t>(value)); }
OCELLUS_INLINE Shorts read(const uint8_t* from) { return as<Shorts>(load_widened(from)); }
OCELLUS_INLINE Shorts read(const int16_t* from) { return load<Shorts>(from); }
OCELLUS_INLINE void write(int16_t* to, Shorts value) { store(to, value); }

OCELLUS_INLINE double total(Sums sums) {
  const F64x2 pair = __builtin_convertvector(__builtin_shufflevector(sums, sums, 0, 1), F64x2) +
                     __builtin_convertvector(__builtin_shufflevector(sums, sums, 2, 3), F64x2);
  return pair[0] + pair[1];
}

#else

constexpr int kStrip = 1;
using Shorts = int;
using Sums = int;

OCELLUS_INLINE Shorts each(int value) { return value; }
template <class T>
OCELLUS_INLINE Shorts read(const T* from) {
  return *from;
}
OCELLUS_INLINE void write(int16_t* to, Shorts value) { *to = value; }
OCELLUS_INLINE double total(Sums sums) { return sums; }
OCELLUS_INLINE Sums dot(Shorts a, Shorts b) { return a * b; }
OCELLUS_INLINE Shorts multiply_q15(Shorts a, Shorts b) { return (a * b + 16384) >> 15; }

#endif

// Fills `side` rows of `patch` bilinearly, from (x, y) on. Neither may be negative.
void sample_patch(const Image& image, float x, float y, int side, int16_t* patch);

// Sums over a window of the products of its gradients (x, y) and its grey levels (t).
struct Moments {
  double xx, xy, yy, xt, yt;
};

// The weight of a row or column that counts in full.
constexpr int kFullWeight = 4096;

// The gradients of the `side` x `side` window inside the one-pixel rim of `patch`: those across, and
// kPatchLength later those down. Column weights are zero from `side` to the end of the last strip.
Moments differentiate(const int16_t* patch, int side, const int16_t* column_weights,
                      const int16_t* row_weights, int16_t* gradients);

}  // namespace ocellus
