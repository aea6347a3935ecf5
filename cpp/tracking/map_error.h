// How far a fitted homography may be off.
#pragma once

#include "geometry/matrix.h"

namespace ocellus::tracking {

// A homography has this many parameters, which are its first entries.
constexpr int kMotions = 8;

// The error follows the homography, as a map of the frame onto itself that is close to the identity.
struct MapError {
  // From the frame to the coordinates in which that map is given.
  Matrix to_local;
  double covariance[kMotions][kMotions];
};

}  // namespace ocellus::tracking
