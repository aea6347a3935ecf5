#include "geometry/least_squares.h"

#include "core/simd.h"

namespace ocellus {

void least_squares_sweep(double* products, int rows, int columns, int size, double* pivots) {
  for (int i = 0; i < size; ++i) {
    double* pivot_row = products + i * columns;
    pivots[i] = pivot_row[i];
    pivot_row[i] = 1;
    for (double* row = products; row < products + rows * columns; row += columns) {
      if (row == pivot_row) continue;
      const double factor = row[i] / pivots[i];
      row[i] = 0;
      int j = 0;
      for (; j + 2 <= columns; j += 2)
        store(row + j, load<F64x2>(row + j) - factor * load<F64x2>(pivot_row + j));
      if (j < columns) row[j] -= factor * pivot_row[j];
    }
  }
  for (int i = 0; i < size; ++i) {
    for (int j = 0; j < columns; ++j) products[i * columns + j] /= pivots[i];
  }
}

}  // namespace ocellus
