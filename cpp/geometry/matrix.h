// Projective maps of the plane, in double precision.
#pragma once

namespace ocellus {

// Row by row. A point whose third coordinate comes out positive lies before the horizon.
struct Matrix {
  double entries[9];
};

struct Point {
  double x, y;
};

constexpr Matrix kIdentity = {1, 0, 0, 0, 1, 0, 0, 0, 1};

// The map that applies `b` first.
Matrix operator*(const Matrix& a, const Matrix& b);
Matrix inverse(const Matrix& matrix);

// The third coordinate of a point's image.
double depth(const Matrix& matrix, Point point);
Point project(const Matrix& matrix, Point point);

}  // namespace ocellus
