// Cross-correlation through the Fourier transform: sum(x, y) = sum over u, v of image(x + u, y + v) kernel(u,
// v).
//
// It works on tiles, which are zero outside their views. A kernel is real, so two tiles of the image go
// through at once, as the real and the imaginary part. Columns and rows are each gathered into a short array
// that stays in the cache. Both builds do the same operations on each number, and so give the same bits.

#include <initializer_list>

#include "core/arena.h"
#include "core/image.h"
#include "image/template/fourier.h"
#include "image/template/places.h"

namespace ocellus {

// A line of padding after each row keeps a column from crowding into one set of the cache.
OCELLUS_SHARED constexpr int kSpectrumPadding = 4;

// Its sides are powers of two, from 4 up. A vector's lanes are neighbouring rows.
OCELLUS_SHARED struct Spectrum {
  void* values;
  int width, height;
  UnitRoots roots;
};

// Each pixel of `image` counts as (pixel - centre) ^ power, for a power of 0, 1 or 2, or as 0 where a mask is
// zero. The mask's data may be null.
OCELLUS_SHARED struct Tile {
  double centre;
  Image image, mask;
  int power;
};

namespace {

Complex* row_of(const Spectrum& spectrum, int y) {
  return static_cast<Complex*>(spectrum.values) + y / kFloatLanes * (spectrum.width + kSpectrumPadding);
}

#if OCELLUS_SIMD

OCELLUS_INLINE Floats load_levels(const uint8_t* from) {
  return to_float(as<I32x4>(widen_low(load_widened(from))));
}

OCELLUS_INLINE Floats columns_from(int x) { return to_float(I32x4{0, 1, 2, 3} + x); }

OCELLUS_INLINE void transpose(const Complex* from, Complex* to) {
  OCELLUS_UNROLL
  for (const auto part : {&Complex::re, &Complex::im}) {
    const F32x4 a = from[0].*part, b = from[1].*part, c = from[2].*part, d = from[3].*part;
    const F32x4 ab_low = __builtin_shufflevector(a, b, 0, 4, 1, 5),
                ab_high = __builtin_shufflevector(a, b, 2, 6, 3, 7);
    const F32x4 cd_low = __builtin_shufflevector(c, d, 0, 4, 1, 5),
                cd_high = __builtin_shufflevector(c, d, 2, 6, 3, 7);
    to[0].*part = __builtin_shufflevector(ab_low, cd_low, 0, 1, 4, 5);
    to[1].*part = __builtin_shufflevector(ab_low, cd_low, 2, 3, 6, 7);
    to[2].*part = __builtin_shufflevector(ab_high, cd_high, 0, 1, 4, 5);
    to[3].*part = __builtin_shufflevector(ab_high, cd_high, 2, 3, 6, 7);
  }
}

#else

OCELLUS_INLINE Floats load_levels(const uint8_t* from) { return *from; }
OCELLUS_INLINE Floats columns_from(int x) { return static_cast<float>(x); }
OCELLUS_INLINE void transpose(const Complex* from, Complex* to) { *to = *from; }

#endif

// Fills one part of `column` with the tile's pixels from `x` on.
OCELLUS_APART void gather(const Tile& tile, int x, Complex* column, Floats Complex::* part) {
  const auto [centre, image, mask, power] = tile;
  if (x >= image.width) return;
  // Taken off in two steps, the mean of a nearly flat template leaves a sum that is still zero.
  const auto whole = static_cast<float>(__builtin_rint(centre)),
             fraction = static_cast<float>(centre - whole);
  const auto is_inside = columns_from(x) < static_cast<float>(image.width);
  for (int y = 0; y < image.height; ++y) {
    Floats value = load_levels(image.row(y) + x) - whole - fraction;
    if (power != 1) value = power == 0 ? splat<Floats>(1.F) : value * value;
    if (mask.data != nullptr) value = load_levels(mask.row(y) + x) > 0 ? value : Floats{};
    column[y].*part = is_inside ? value : Floats{};
  }
}

OCELLUS_APART void scatter(const Complex* column, Floats Complex::* part, PlaceMap sums, int x, bool adds) {
  if (x >= sums.width) return;
  for (int y = 0; y < sums.height; ++y) {
    float* to = sums.row(y) + x;
    store(to, adds ? load<Floats>(to) + column[y].*part : column[y].*part);
  }
}

}  // namespace

// The first half of the transform of two tiles, which are no larger than the spectrum.
OCELLUS_EXPORT void transform_columns(const Tile* tiles, const Spectrum& target) {
  const ScratchScope scratch;
  const Spectrum spectrum = target;
  auto* column = allocate_array<Complex>(spectrum.height);
  for (int x = 0; x < spectrum.width; x += kFloatLanes) {
    __builtin_memset(column, 0, spectrum.height * sizeof(Complex));
    gather(tiles[0], x, column, &Complex::re);
    gather(tiles[1], x, column, &Complex::im);
    if (x < max(tiles[0].image.width, tiles[1].image.width))
      transform(column, spectrum.height, spectrum.roots);
    for (int y = 0; y < spectrum.height; y += kFloatLanes) transpose(column + y, row_of(spectrum, y) + x);
  }
}

// The second half. Given a kernel's spectrum, it goes on to multiply by that and to do the first half of the
// inverse.
OCELLUS_EXPORT void transform_rows(const Spectrum& spectrum, const Spectrum* kernel) {
  const int width = spectrum.width;
  for (int y = 0; y < spectrum.height; y += kFloatLanes) {
    Complex* row = row_of(spectrum, y);
    transform(row, width, spectrum.roots);
    if (kernel == nullptr) continue;
    const Complex* factors = row_of(*kernel, y);
    for (int x = 0; x < width; ++x) row[x] = times_conjugate(row[x], factors[x]);
    transform_back(row, width, spectrum.roots);
  }
}

// Ends the inverse, and writes or adds each tile's sums, times the spectrum's area, to its part of a map.
OCELLUS_EXPORT void transform_columns_back(const Spectrum& source, const PlaceMap* sums, bool adds) {
  const ScratchScope scratch;
  const Spectrum spectrum = source;
  auto* column = allocate_array<Complex>(spectrum.height);
  for (int x = 0; x < max(sums[0].width, sums[1].width); x += kFloatLanes) {
    for (int y = 0; y < spectrum.height; y += kFloatLanes) transpose(row_of(spectrum, y) + x, column + y);
    transform_back(column, spectrum.height, spectrum.roots);
    scatter(column, &Complex::re, sums[0], x, adds);
    scatter(column, &Complex::im, sums[1], x, adds);
  }
}

}  // namespace ocellus
