// Discrete Fourier transforms of a power-of-two length, of as many sequences at once as a vector has lanes.
//
// X[k] = sum of x[j] exp(-2 pi i j k / n), in single precision and in place, by steps of radix 4 and at most
// one of radix 2. The forward transform leaves its result in bit-reversed order, which is the order that the
// inverse takes, so nothing is ever permuted. The inverse does not divide by n.
#pragma once

#include "core/scheduling.h"

namespace ocellus {

#if OCELLUS_SIMD
using Floats = F32x4;
#else
using Floats = float;
#endif
constexpr int kFloatLanes = sizeof(Floats) / sizeof(float);

struct Complex {
  Floats re, im;
};

OCELLUS_INLINE Complex operator+(Complex a, Complex b) { return {a.re + b.re, a.im + b.im}; }
OCELLUS_INLINE Complex operator-(Complex a, Complex b) { return {a.re - b.re, a.im - b.im}; }
OCELLUS_INLINE Complex plus_i_times(Complex a, Complex b) { return {a.re - b.im, a.im + b.re}; }
OCELLUS_INLINE Complex minus_i_times(Complex a, Complex b) { return {a.re + b.im, a.im - b.re}; }

OCELLUS_INLINE Complex times(Complex a, Complex b) {
  return {a.re * b.re - a.im * b.im, a.im * b.re + a.re * b.im};
}

OCELLUS_INLINE Complex times_conjugate(Complex a, Complex b) {
  return {a.re * b.re + a.im * b.im, a.im * b.re - a.re * b.im};
}

// The cosine and the sine of 2 pi k / count, for each k. No transform is longer than `count`.
OCELLUS_SHARED struct UnitRoots {
  const float* pairs;
  int count;
};

OCELLUS_INLINE Complex root_at(const float* pairs, int k) {
  return {splat<Floats>(pairs[2 * k]), splat<Floats>(pairs[2 * k + 1])};
}

// One step of radix 4, on each run of 4 * `quarter` values.
template <bool kInverse>
OCELLUS_APART void radix_4(Complex* values, int length, int quarter, const UnitRoots& roots) {
  const float* pairs = roots.pairs;
  const int step = roots.count / (4 * quarter);
  const Complex* end = values + length;
  for (int j = 0; j < quarter; ++j) {
    const Complex w1 = root_at(pairs, j * step), w2 = root_at(pairs, 2 * j * step),
                  w3 = root_at(pairs, 3 * j * step);
    for (Complex* at = values + j; at < end; at += 4 * quarter) {
      Complex &a = at[0], &b = at[quarter], &c = at[2 * quarter], &d = at[3 * quarter];
      if constexpr (kInverse) {
        const Complex first = a, second = times(b, w2);
        const Complex sum = first + second, difference = first - second;
        const Complex third = times(c, w1), fourth = times(d, w3);
        const Complex odd_sum = third + fourth, odd_difference = third - fourth;
        a = sum + odd_sum;
        c = sum - odd_sum;
        b = plus_i_times(difference, odd_difference);
        d = minus_i_times(difference, odd_difference);
      } else {
        const Complex sum = a + c, difference = a - c, odd_sum = b + d, odd_difference = b - d;
        a = sum + odd_sum;
        b = times_conjugate(sum - odd_sum, w2);
        c = times_conjugate(minus_i_times(difference, odd_difference), w1);
        d = times_conjugate(plus_i_times(difference, odd_difference), w3);
      }
    }
  }
}

// The step on the shortest runs, of 2 or 4 values, which needs no multiplication.
template <bool kInverse>
OCELLUS_APART void shortest_runs(Complex* values, int length, int run) {
  for (Complex *at = values, *end = values + length; at < end; at += run) {
    if (run == 2) {
      const Complex a = at[0], b = at[1];
      at[0] = a + b;
      at[1] = a - b;
      continue;
    }
    const Complex a = at[0], b = at[kInverse ? 2 : 1], c = at[kInverse ? 1 : 2], d = at[3];
    at[0] = (a + c) + (b + d);
    at[kInverse ? 2 : 1] = (a + c) - (b + d);
    at[kInverse ? 3 : 2] = minus_i_times(a - c, b - d);
    at[kInverse ? 1 : 3] = plus_i_times(a - c, b - d);
  }
}

OCELLUS_INLINE int shortest_run(int length) { return __builtin_ctz(length) % 2 == 1 ? 2 : 4; }

inline void transform(Complex* values, int length, const UnitRoots& roots) {
  for (int quarter = length / 4; quarter > 1; quarter /= 4) radix_4<false>(values, length, quarter, roots);
  shortest_runs<false>(values, length, shortest_run(length));
}

inline void transform_back(Complex* values, int length, const UnitRoots& roots) {
  const int run = shortest_run(length);
  shortest_runs<true>(values, length, run);
  for (int quarter = run; quarter < length; quarter *= 4) radix_4<true>(values, length, quarter, roots);
}

}  // namespace ocellus
