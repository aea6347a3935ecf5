#include "geometry/matrix.h"

#include "core/scheduling.h"

namespace ocellus {

OCELLUS_COLD Matrix operator*(const Matrix& a, const Matrix& b) {
  Matrix product;
  for (int row = 0; row < 9; row += 3) {
    const double* left = a.entries + row;
    for (int column = 0; column < 3; ++column) {
      const double* right = b.entries + column;
      product.entries[row + column] = left[0] * right[0] + left[1] * right[3] + left[2] * right[6];
    }
  }
  return product;
}

// The cofactors, transposed and divided by the determinant.
OCELLUS_COLD Matrix inverse(const Matrix& matrix) {
  const auto at = [&](int row, int column) { return matrix.entries[row % 3 * 3 + column % 3]; };
  Matrix result;
  double determinant = 0;
  for (int i = 0; i < 9; ++i) {
    const int row = i % 3, column = i / 3;
    result.entries[i] =
        at(row + 1, column + 1) * at(row + 2, column + 2) - at(row + 1, column + 2) * at(row + 2, column + 1);
    if (row == 0) determinant += at(row, column) * result.entries[i];
  }
  for (double& entry : result.entries) entry /= determinant;
  return result;
}

double depth(const Matrix& matrix, Point point) {
  const double* m = matrix.entries;
  return m[6] * point.x + m[7] * point.y + m[8];
}

OCELLUS_COLD Point project(const Matrix& matrix, Point point) {
  const double *m = matrix.entries, w = depth(matrix, point);
  return {(m[0] * point.x + m[1] * point.y + m[2]) / w, (m[3] * point.x + m[4] * point.y + m[5]) / w};
}

}  // namespace ocellus
