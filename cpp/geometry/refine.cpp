// Iteratively reweighted least squares on the transfer error, by Gauss-Newton steps (Hartley and Zisserman,
// "Multiple View Geometry in Computer Vision", 2nd edition, section 4.5). The weights are those of the
// Geman-McClure loss, and fall to a quarter at half of the limit.

#include "core/scheduling.h"
#include "geometry/fit.h"
#include "geometry/least_squares.h"

namespace ocellus {
namespace {

// For the first eight entries of the matrix: the upper triangle of J'J, and J'r in the last column.
using NormalEquations = double[8][9];

OCELLUS_APART void accumulate(const Pair* pairs, int count, double squared_limit, const Matrix& matrix,
                              NormalEquations& sums) {
  const auto [m] = matrix;
  const double fade = 4 / squared_limit;
  for (const Pair* end = pairs + count; pairs < end; ++pairs) {
    const double z = 1 / (m[6] * pairs->x + m[7] * pairs->y + m[8]), x = pairs->x * z, y = pairs->y * z;
    const double u = m[0] * x + m[1] * y + m[2] * z, v = m[3] * x + m[4] * y + m[5] * z;
    const double du = pairs->u - u, dv = pairs->v - v, error = du * du + dv * dv;
    if (!(error < squared_limit && z > 0)) continue;

    // The rows of J are (x y z 0 0 0 -ux -uy) and (0 0 0 x y z -vx -vy).
    const double weight = 1 / ((1 + error * fade) * (1 + error * fade));
    const double radius = u * u + v * v, outward = u * du + v * dv;
    const auto add = [x, y](double* to, double factor) { store(to, load<F64x2>(to) + factor * F64x2{x, y}); };
    const double weighted[3] = {weight * x, weight * y, weight * z};
    OCELLUS_UNROLL
    for (int i = 0; i < 3; ++i) {
      sums[i][2] += weighted[i] * z;
      add(&sums[i][6], -(u * weighted[i]));
      sums[i][8] += du * weighted[i];
      add(&sums[3 + i][6], -(v * weighted[i]));
      sums[3 + i][8] += dv * weighted[i];
      if (i == 2) break;
      add(&sums[i][0], weighted[i]);
      add(&sums[6 + i][6], radius * weighted[i]);
      sums[6 + i][8] -= outward * weighted[i];
    }
  }
  // These entries repeat others.
  for (int i = 0; i < 3; ++i) __builtin_memcpy(&sums[3 + i][3], &sums[i][0], 3 * sizeof(double));
  sums[1][6] = sums[0][7];
  sums[4][6] = sums[3][7];
}

// The parameter that each entry of a similarity holds. The second entry holds it negated.
constexpr uint8_t kSimilarityParameters[6] = {0, 1, 2, 1, 0, 3};

}  // namespace

OCELLUS_COLD void fit_refine(int sample_size, const Pair* pairs, int count, double limit, Matrix& matrix) {
  NormalEquations sums = {}, system = {};
  accumulate(pairs, count, limit * limit, matrix, sums);

  const bool is_similarity = sample_size == 2;
  const int entries = sample_size == 4 ? 8 : 6, unknowns = 2 * sample_size;
  const auto parameter = [=](int entry) { return is_similarity ? kSimilarityParameters[entry] : entry; };
  const auto sign = [=](int entry) { return is_similarity && entry == 1 ? -1.0 : 1.0; };
  for (int i = 0; i < entries; ++i) {
    double* row = system[parameter(i)];
    row[8] += sign(i) * sums[i][8];
    for (int j = 0; j < entries; ++j) row[parameter(j)] += sign(i) * sign(j) * sums[min(i, j)][max(i, j)];
  }

  double pivots[8];
  least_squares_sweep(reinterpret_cast<double*>(system), unknowns, 9, unknowns, pivots);
  for (int i = 0; i < unknowns; ++i) {
    if (!(pivots[i] > 1e-12 * sums[i][i])) return;
  }
  for (int entry = 0; entry < entries; ++entry)
    matrix.entries[entry] += sign(entry) * system[parameter(entry)][8];
}

}  // namespace ocellus
