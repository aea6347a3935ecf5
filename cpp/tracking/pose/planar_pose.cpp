#include "tracking/pose/planar_pose.h"

#include "core/scheduling.h"
#include "tracking/pose/products.h"

namespace ocellus::tracking {
namespace {

// Derivatives are differences over this change of a parameter.
constexpr double kNudge = 1e-6;
// Turns a point's z into its distance in front of the camera, and back.
constexpr Matrix kForward = {1, 0, 0, 0, 1, 0, 0, 0, -1};

// All of a pose but its tilt: the turn of the line of sight from the camera's axis, and a complex number
// whose angle is the spin about that line, and whose length is the target's apparent size.
struct Placement {
  double values[4];
};

struct Decomposition {
  double signs[4];
  Placement placement;
};

OCELLUS_COLD Matrix rodrigues(double x, double y) {
  const double k = 2 / (1 + x * x + y * y);
  return {1 - k * y * y, k * x * y, k * y, k * x * y, 1 - k * x * x, -k * x, -k * y, k * x, k - 1};
}

OCELLUS_COLD Decomposition decompose(const Matrix& homography) {
  const auto [x, y] = project(homography, {0, 0});
  const double length = 1 + __builtin_sqrt(x * x + y * y + 1);
  const auto [m] = kForward * rodrigues(-y / length, x / length) * kForward * homography;
  // The Jacobian is a scaled rotation plus a scaled reflection, which only foreshortening brings.
  const double cos = m[0] + m[4], sin = m[3] - m[1], norm = cos * cos + sin * sin, scale = 2 * abs(m[8]);
  Decomposition parts = {{m[0] - m[4], m[3] + m[1], -m[7], m[6]},
                         {y / length, -x / length, cos / scale, sin / scale}};
  // Each sign is divided by the rotation, as complex numbers.
  for (double* sign = parts.signs; sign < parts.signs + 4; sign += 2) {
    const double real = sign[0], imaginary = sign[1];
    sign[0] = (real * cos - imaginary * sin) / norm;
    sign[1] = (real * sin + imaginary * cos) / norm;
  }
  return parts;
}

OCELLUS_COLD Pose pose_of(Tilt tilt, const Placement& placement) {
  const auto [turn_x, turn_y, real, imaginary] = placement.values;
  const double size = __builtin_sqrt(real * real + imaginary * imaginary);
  const double cos = real / size, sin = imaginary / size;
  const double z = -1 / (size * (1 + tilt.x * tilt.x + tilt.y * tilt.y));
  const Matrix turn = rodrigues(turn_x, turn_y);
  return {turn * rodrigues(tilt.x, tilt.y) * Matrix{cos, -sin, 0, sin, cos, 0, 0, 0, 1},
          {turn.entries[2] * z, turn.entries[5] * z, turn.entries[8] * z}};
}

OCELLUS_COLD Matrix homography_of(const Pose& pose) {
  Matrix map = pose.rotation;
  for (int row = 0; row < 3; ++row) map.entries[3 * row + 2] = pose.centre[row];
  return kForward * map;
}

}  // namespace

OCELLUS_COLD MapError error_of_fit(const Matrix& homography, const Point* points, int count,
                                   double variance) {
  MapError error = {kIdentity, {}};
  const double weights[2][2] = {{1 / variance, 0}, {0, 1 / variance}};
  for (int i = 0; i < count; ++i) {
    const auto [x, y] = project(homography, points[i]);
    // How each entry of the error moves the point.
    const double moves[kMotions][2] = {{x, 0}, {y, 0}, {1, 0},           {0, x},
                                       {0, y}, {0, 1}, {-x * x, -x * y}, {-x * y, -y * y}};
    add_products(moves[0], kMotions, 2, weights[0], error.covariance[0]);
  }
  solve(error.covariance[0], kMotions, kMotions);
  return error;
}

OCELLUS_COLD TiltSigns tilt_signs_of(const Matrix& homography, const MapError& error) {
  TiltSigns signs = {};
  __builtin_memcpy(signs.values, decompose(homography).signs, sizeof signs.values);
  const Matrix before = error.to_local * homography, after = inverse(error.to_local);
  double jacobian[4][kMotions];
  for (int i = 0; i < kMotions; ++i) {
    Matrix nudged = kIdentity;
    nudged.entries[i] += kNudge;
    const Decomposition parts = decompose(after * nudged * before);
    for (int j = 0; j < 4; ++j) jacobian[j][i] = (parts.signs[j] - signs.values[j]) / kNudge;
  }
  add_products(jacobian[0], 4, kMotions, error.covariance[0], signs.information[0]);
  solve(signs.information[0], 4, 4);
  return signs;
}

// The homography's own placement is close, so one step of Gauss-Newton is enough.
OCELLUS_COLD Pose pose_at(Tilt tilt, const Matrix& homography, const Point* points, int count) {
  Placement placement = decompose(homography).placement;
  // The map after a nudge of each of its four numbers, the wanted map, and the map as it is.
  Matrix maps[6];
  for (int i = 0; i < 6; ++i) {
    Placement nudged = placement;
    if (i < 4) nudged.values[i] += kNudge;
    maps[i] = i == 4 ? homography : homography_of(pose_of(tilt, nudged));
  }
  double products[5][5] = {};
  for (const Point* point = points; point < points + count; ++point) {
    const Point from = project(maps[5], *point);
    double moves[5][2];
    for (int i = 0; i < 5; ++i) {
      const Point to = project(maps[i], *point);
      moves[i][0] = to.x - from.x;
      moves[i][1] = to.y - from.y;
    }
    add_products(moves[0], 5, 2, nullptr, products[0]);
  }
  solve(products[0], 5, 4);
  for (int i = 0; i < 4; ++i) placement.values[i] += kNudge * products[i][4];
  return pose_of(tilt, placement);
}

}  // namespace ocellus::tracking
