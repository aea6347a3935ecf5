// Follows a target's tilt over time. It is the one part of a pose that a single frame may leave ambiguous.
//
// Of a plane's two tilts, the one that continues the motion is kept until the evidence against it adds up
// (Page, "Continuous Inspection Schemes", Biometrika 1954). Then a steady turn is fitted to the signs of ever
// more frames, as long as it also fits the latest ones (Lepski, "On a Problem of Adaptive Estimation in
// Gaussian White Noise", 1990). So a still target is averaged over many frames, and a moving one is not held
// back.
#pragma once

#include "tracking/pose/planar_pose.h"

namespace ocellus::tracking {

// A still target is averaged over up to this many frames.
constexpr int kMaxFrames = 16;

// A tilt's x and y, and then the change of each in a frame.
struct Turn {
  double values[4];
};

// It starts as zeros.
class TiltFilter {
 public:
  // Takes the signs of the next frame, and returns the tilt to report.
  Tilt follow(const TiltSigns& signs);

 private:
  // The latest first.
  TiltSigns history_[kMaxFrames];
  int frames_;
  // For the present tilt and against its mirror image, as a difference of chi-squares.
  double evidence_;
  Turn turn_;
};

}  // namespace ocellus::tracking
