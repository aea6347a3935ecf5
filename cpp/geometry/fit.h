// The parts of the robust fit of a plane transform to pairs of points.
//
// A model is named by its sample size, the number of pairs that fix it: 4 for a homography, 3 for an affine
// map and 2 for a similarity. It has twice as many parameters. Coordinates are of about unit size.
#pragma once

#include "core/export.h"
#include "core/simd.h"
#include "geometry/matrix.h"

namespace ocellus {

// The matrix should map (x, y) to (u, v).
struct Pair {
  double x, y, u, v;
};

// Four pairs and their weights, as `transform_score` reads them.
struct PairGroup {
  F32x4 x, y, u, v, weight;
};

// The map through the first `sample_size` pairs of `sample`, which has room for four. Returns false when
// three points lie on a line, or the horizon would part them.
bool solve_minimal(int sample_size, Pair* sample, Matrix& matrix);

float transform_score(const PairGroup* groups, int group_count, float inverse_squared_threshold,
                      const Matrix& matrix);

// One Gauss-Newton step on the pairs whose error is under `limit`. It leaves `matrix` as it is when those
// pairs do not fix the model.
OCELLUS_EXPORT void fit_refine(int sample_size, const Pair* pairs, int count, double limit, Matrix& matrix);

}  // namespace ocellus
