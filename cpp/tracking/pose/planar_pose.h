// The pose of a flat target, from a homography that maps its plane to the image plane at distance 1.
//
// Along the line of sight, a tilt shows in two ways. Foreshortening gives its square as a complex number, and
// so cannot tell it from its mirror image (IPPE: Collins and Bartoli, "Infinitesimal Plane-Based Pose
// Estimation", IJCV 2014). Perspective gives the tilt itself, but only faintly if the target is far. The rest
// of a pose is never ambiguous.
#pragma once

#include "tracking/map_error.h"

namespace ocellus::tracking {

// A turn about x and y, as a Rodrigues vector, whose length is the tangent of half the angle.
using Tilt = Point;

struct TiltSigns {
  // The square of a tilt by its foreshortening, and the tilt by its perspective.
  double values[4];
  // The inverse of their covariance.
  double information[4][4];
};

// The camera looks down -z.
struct Pose {
  Matrix rotation;
  double centre[3];
};

// Of a homography that is fitted to these points, each of which is seen with this variance along each axis.
MapError error_of_fit(const Matrix& homography, const Point* points, int count, double variance);

TiltSigns tilt_signs_of(const Matrix& homography, const MapError& error);

// The pose which, at this tilt, shows `points` where `homography` does.
Pose pose_at(Tilt tilt, const Matrix& homography, const Point* points, int count);

}  // namespace ocellus::tracking
