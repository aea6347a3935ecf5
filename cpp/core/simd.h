// The one place that names WebAssembly SIMD instructions.
//
// The vector types exist in both builds and take the ordinary operators, with a scalar operand applied
// to every lane; a comparison gives all-ones or zero lanes. Without SIMD the compiler unrolls them,
// which suits four lanes well. Kernels with narrower lanes bring a scalar row function instead.
#pragma once

#include <stdint.h>

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#define OCELLUS_SIMD 1
#else
#define OCELLUS_SIMD 0
#endif

#define OCELLUS_INLINE inline __attribute__((always_inline))
// Loops are unrolled only where this stands before them.
#define OCELLUS_UNROLL _Pragma("clang loop unroll(full)")

namespace ocellus {

using U8x16 = uint8_t __attribute__((vector_size(16)));
using I8x16 = int8_t __attribute__((vector_size(16)));
using U16x8 = uint16_t __attribute__((vector_size(16)));
using I16x8 = int16_t __attribute__((vector_size(16)));
using U32x4 = uint32_t __attribute__((vector_size(16)));
using I32x4 = int32_t __attribute__((vector_size(16)));
using U64x2 = uint64_t __attribute__((vector_size(16)));
using F32x4 = float __attribute__((vector_size(16)));
using F64x2 = double __attribute__((vector_size(16)));

// The same bits, as another type.
template <class To, class From>
OCELLUS_INLINE To as(From value) {
  return __builtin_bit_cast(To, value);
}

// Loads and stores need no alignment.
template <class T>
OCELLUS_INLINE T load(const void* from) {
  T value;
  __builtin_memcpy(&value, from, sizeof value);
  return value;
}

template <class T>
OCELLUS_INLINE void store(void* to, T value) {
  __builtin_memcpy(to, &value, sizeof value);
}

template <class V, class Lane>
OCELLUS_INLINE V splat(Lane value) {
  return value - V{};
}

// For scalars and vectors. On floats these are pmin and pmax, which are cheap on x86 too.
template <class T>
OCELLUS_INLINE T min(T a, T b) {
  return b < a ? b : a;
}

template <class T>
OCELLUS_INLINE T max(T a, T b) {
  return a < b ? b : a;
}

template <class T>
OCELLUS_INLINE T clamp(T value, T low, T high) {
  return min(max(value, low), high);
}

OCELLUS_INLINE F32x4 to_float(I32x4 v) {
#if OCELLUS_SIMD
  // Were the lanes known to be positive, Clang would choose the unsigned conversion: eight instructions on
  // x86.
  asm("" : "+r"(v));
#endif
  return __builtin_convertvector(v, F32x4);
}

OCELLUS_INLINE F32x4 sqrt(F32x4 v) { return __builtin_elementwise_sqrt(v); }

template <class V>
OCELLUS_INLINE V abs(V v) {
  return __builtin_elementwise_abs(v);
}

// Adding 1.5 * 2^23 to |v| < 2^22 rounds it to nearest, ties to even, and leaves that number in the low bits.
constexpr float kRounder = 12582912.0F;

// Far cheaper on x86 than a conversion.
OCELLUS_INLINE I32x4 round_to_int(F32x4 v) { return as<I32x4>(v + kRounder) - as<int>(kRounder); }

template <class V>
OCELLUS_INLINE auto sum_of_four(V v) {
  v += __builtin_shufflevector(v, v, 2, 3, 2, 3);
  return v[0] + v[1];
}

#if OCELLUS_SIMD

template <class V>
OCELLUS_INLINE v128_t raw(V v) {
  return as<v128_t>(v);
}

// Only for a value that has no other use: before 17.2, Safari on ARM64 overwrites it (WebKit/WebKit#18827).
template <class V>
OCELLUS_INLINE bool any_of_temporary(V v) {
  return wasm_v128_any_true(raw(v));
}

// The sum is zero where the value is, and may be overwritten in its place.
template <class V>
OCELLUS_INLINE bool any(V v) {
  return any_of_temporary(wasm_u8x16_add_sat(raw(v), raw(v)));
}

// Bit i is lane i's top bit. Seven instructions on ARM: ask `any` first.
OCELLUS_INLINE unsigned lane_bits(I8x16 mask) { return wasm_i8x16_bitmask(raw(mask)); }
OCELLUS_INLINE unsigned lane_bits(I16x8 mask) { return wasm_i16x8_bitmask(raw(mask)); }
OCELLUS_INLINE unsigned lane_bits(I32x4 mask) { return wasm_i32x4_bitmask(raw(mask)); }

template <class V>
OCELLUS_INLINE V sub_saturate(V a, V b) {
  return __builtin_elementwise_sub_sat(a, b);
}

template <class V>
OCELLUS_INLINE V add_saturate(V a, V b) {
  return __builtin_elementwise_add_sat(a, b);
}

// (a + b + 1) >> 1.
OCELLUS_INLINE U8x16 average(U8x16 a, U8x16 b) { return as<U8x16>(wasm_u8x16_avgr(raw(a), raw(b))); }
OCELLUS_INLINE U16x8 average(U16x8 a, U16x8 b) { return as<U16x8>(wasm_u16x8_avgr(raw(a), raw(b))); }

// Lane i is a[2i] * b[2i] + a[2i + 1] * b[2i + 1].
OCELLUS_INLINE I32x4 dot(I16x8 a, I16x8 b) { return as<I32x4>(wasm_i32x4_dot_i16x8(raw(a), raw(b))); }

// (a * b + 2^14) >> 15.
OCELLUS_INLINE I16x8 multiply_q15(I16x8 a, I16x8 b) {
  return as<I16x8>(wasm_i16x8_q15mulr_sat(raw(a), raw(b)));
}

OCELLUS_INLINE I32x4 add_pairs(I16x8 v) { return as<I32x4>(wasm_i32x4_extadd_pairwise_i16x8(raw(v))); }

OCELLUS_INLINE U16x8 load_widened(const uint8_t* from) { return as<U16x8>(wasm_u16x8_load8x8(from)); }

OCELLUS_INLINE U32x4 widen_low(U16x8 v) { return as<U32x4>(wasm_u32x4_extend_low_u16x8(raw(v))); }
OCELLUS_INLINE U32x4 widen_high(U16x8 v) { return as<U32x4>(wasm_u32x4_extend_high_u16x8(raw(v))); }
OCELLUS_INLINE I32x4 widen_low(I16x8 v) { return as<I32x4>(wasm_i32x4_extend_low_i16x8(raw(v))); }
OCELLUS_INLINE I32x4 widen_high(I16x8 v) { return as<I32x4>(wasm_i32x4_extend_high_i16x8(raw(v))); }

// Narrowing saturates to the result's range.
OCELLUS_INLINE U8x16 narrow_unsigned(I16x8 low, I16x8 high) {
  return as<U8x16>(wasm_u8x16_narrow_i16x8(raw(low), raw(high)));
}
OCELLUS_INLINE U16x8 narrow_unsigned(I32x4 low, I32x4 high) {
  return as<U16x8>(wasm_u16x8_narrow_i32x4(raw(low), raw(high)));
}
OCELLUS_INLINE I8x16 narrow_signed(I16x8 low, I16x8 high) {
  return as<I8x16>(wasm_i8x16_narrow_i16x8(raw(low), raw(high)));
}
OCELLUS_INLINE I16x8 narrow_signed(I32x4 low, I32x4 high) {
  return as<I16x8>(wasm_i16x8_narrow_i32x4(raw(low), raw(high)));
}

// Lane i is table[indices[i]], or zero for an index over 15.
OCELLUS_INLINE U8x16 swizzle(U8x16 table, U8x16 indices) {
  return as<U8x16>(wasm_i8x16_swizzle(raw(table), raw(indices)));
}

#else

OCELLUS_INLINE bool any(I32x4 v) { return (v[0] | v[1] | v[2] | v[3]) != 0; }

#endif

}  // namespace ocellus
