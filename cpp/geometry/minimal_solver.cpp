// The exact fit to a minimal sample, in barycentric coordinates: each of the first three points goes to its
// partner, at a depth that makes the fourth go to its own.

#include "core/scheduling.h"
#include "geometry/fit.h"

namespace ocellus {
namespace {

// Twice the signed area of a triangle: lane 0 in the first image, and lane 1 in the second.
OCELLUS_INLINE F64x2 areas(const Pair& a, const Pair& b, const Pair& c) {
  return F64x2{(b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x),
               (b.u - a.u) * (c.v - a.v) - (b.v - a.v) * (c.u - a.u)};
}

}  // namespace

OCELLUS_APART bool solve_minimal(int sample_size, Pair* sample, Matrix& matrix) {
  // A similarity is the affine map that also keeps the right angle at the first point.
  if (sample_size == 2) {
    const Pair &a = sample[0], &b = sample[1];
    sample[2] = {a.x + a.y - b.y, a.y - a.x + b.x, a.u + a.v - b.v, a.v - a.u + b.u};
  }
  const F64x2 whole = areas(sample[0], sample[1], sample[2]);
  if (!(abs(whole[0] * whole[1]) > 0)) return false;

  matrix = {};
  double* m = matrix.entries;
  for (int i = 0; i < 3; ++i) {
    const Pair &next = sample[(i + 1) % 3], &last = sample[(i + 2) % 3];
    double depth = 1;
    if (sample_size == 4) {
      const F64x2 part = areas(sample[3], next, last);
      depth = part[1] * whole[0] / (part[0] * whole[1]);
      if (!(depth > 0 && depth < __builtin_inf())) return false;
    }
    const double a = (next.y - last.y) * depth / whole[0], b = (last.x - next.x) * depth / whole[0];
    const double line[3] = {a, b, -a * next.x - b * next.y};
    for (int column = 0; column < 3; ++column) {
      m[column] += sample[i].u * line[column];
      m[3 + column] += sample[i].v * line[column];
      m[6 + column] += line[column];
    }
  }
  if (sample_size < 4) {
    m[6] = m[7] = 0;
    m[8] = 1;
  }
  return true;
}

}  // namespace ocellus
