// The weighted sums of 1, a, b, aa, bb and ab over two lists of samples. Means, variances, the normalised
// correlation and the line of regression all follow from them.
//
// A pair is left out when either sample or its weight is NaN. Sums are in double precision, in raster order.
#pragma once

#include "core/export.h"
#include "core/simd.h"

namespace ocellus {

OCELLUS_SHARED struct CorrelationSums {
  double weight, a, b, aa, bb, ab;
};

OCELLUS_INLINE void add_pair(CorrelationSums& sums, double a, double b, double weight = 1) {
  const double weighted_a = weight * a, weighted_b = weight * b, product = weighted_a * b;
  if (__builtin_isnan(product)) return;
  sums.weight += weight;
  sums.a += weighted_a;
  sums.b += weighted_b;
  sums.aa += weighted_a * a;
  sums.bb += weighted_b * b;
  sums.ab += product;
}

// Cells, numbered row by row. `to_cell` is a projective map from pixels to columns and rows.
OCELLUS_SHARED struct CellGrid {
  float to_cell[9];
  int columns, rows;
};

// Where a pixel lies in a grid, or four pixels of a row do. It may be outside.
template <class Floats>
struct GridPlace {
  Floats column, row;
};

template <class Floats>
OCELLUS_INLINE GridPlace<Floats> place_in(const CellGrid& grid, Floats x, float y) {
  const float* m = grid.to_cell;
  const Floats scale = 1 / (m[6] * x + (m[7] * y + m[8]));
  return {(m[0] * x + (m[1] * y + m[2])) * scale, (m[3] * x + (m[4] * y + m[5])) * scale};
}

OCELLUS_INLINE int whole(float value) { return static_cast<int>(value); }
OCELLUS_INLINE I32x4 whole(F32x4 value) { return __builtin_convertvector(value, I32x4); }

template <class Floats>
OCELLUS_INLINE auto nearest_cell(const CellGrid& grid, GridPlace<Floats> place) {
  const auto index = [](Floats at, int count) {
    return whole(min(max(Floats{}, at), splat<Floats>(count - 1.F)));
  };
  return index(place.row, grid.rows) * grid.columns + index(place.column, grid.columns);
}

}  // namespace ocellus
