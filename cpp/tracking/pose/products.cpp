#include "tracking/pose/products.h"

#include "core/scheduling.h"
#include "geometry/least_squares.h"
#include "tracking/map_error.h"

namespace ocellus::tracking {
namespace {

OCELLUS_INLINE double dot(const double* a, const double* b, int length) {
  double sum = 0;
  for (int i = 0; i < length; ++i) sum += a[i] * b[i];
  return sum;
}

}  // namespace

OCELLUS_APART void add_products(const double* vectors, int count, int length, const double* weights,
                                double* products) {
  for (int i = 0; i < count; ++i) {
    const double* vector = vectors + i * length;
    double weighted[kMotions];
    for (int k = 0; k < length; ++k)
      weighted[k] = weights ? dot(weights + k * length, vector, length) : vector[k];
    for (int j = 0; j <= i; ++j) {
      products[j * count + i] = products[i * count + j] += dot(weighted, vectors + j * length, length);
    }
  }
}

OCELLUS_APART void solve(double* products, int side, int unknowns) {
  double pivots[kMotions];
  least_squares_sweep(products, side, side, unknowns, pivots);
}

}  // namespace ocellus::tracking
