// From a followed target's homography in each frame to what is reported: a steady homography and a pose.
//
// The tilt is measured from the homography as it was fitted, and is then filtered. The rest of the pose is
// fitted to the steady homography, so that the two lie on each other.

#include "core/arena.h"
#include "core/scheduling.h"
#include "tracking/pose/tilt_filter.h"

namespace ocellus::tracking {

OCELLUS_SHARED struct PoseInput {
  // From the target's source to the frame's, and from each of those to its plane.
  double homography[9], to_plane[9], to_image[9];
  // The box around the patches, in the target's source.
  double x, y, width, height;
  // The number of the patches, and the standard deviation of their places along each axis, in pixels.
  double patches, noise;
};

// A track's state starts with these, and is all zeros at first.
OCELLUS_SHARED struct PoseOutput {
  // `model_view` is column by column.
  double homography[9], model_view[16];
};
OCELLUS_SHARED constexpr int kPoseStateBytes = 2816;

namespace {

// A move of this many pixels is taken in full. Less is mostly noise, and is taken in proportion.
constexpr double kRealMove = 0.6;
// In pixels. No alignment is better than this, not even in a frame without noise.
constexpr double kMinNoise = 0.01;
// A grid of 3 x 3 points stands in for the patches. At this spacing, it has the variance of an even spread.
constexpr int kPoints = 9;
constexpr double kSpacing = 0.35355339;  // The root of 1/8.

}  // namespace

struct PoseState {
  Matrix steady;
  double model_view[4][4];
  // How many frames the steady homography is the mean of.
  double frames;
  TiltFilter tilt;
};
static_assert(sizeof(PoseState) == kPoseStateBytes &&
              offsetof(PoseState, model_view) == offsetof(PoseOutput, model_view));

namespace {

// Stops a still target from trembling. A moving one never lags by more than a quarter of kRealMove.
OCELLUS_INLINE void steady(const Matrix& homography, const Point* points, PoseState& state) {
  if (state.frames == 0) state.steady = homography;
  double squares = 0;
  for (int i = 0; i < kPoints; ++i) {
    const Point from = project(state.steady, points[i]), to = project(homography, points[i]);
    squares += (to.x - from.x) * (to.x - from.x) + (to.y - from.y) * (to.y - from.y);
  }
  const double most = min<double>(state.frames + 1, kMaxFrames);
  state.frames = clamp(kRealMove / __builtin_sqrt(squares / kPoints), 1.0, most);
  const Point middle = points[kPoints / 2];
  const double new_weight = 1 / (state.frames * depth(homography, middle));
  const double old_weight = (1 - 1 / state.frames) / depth(state.steady, middle);
  for (int i = 0; i < 9; ++i)
    state.steady.entries[i] = new_weight * homography.entries[i] + old_weight * state.steady.entries[i];
}

}  // namespace

// `known_error` is that of the homography, if more than the patches had a part in it. Otherwise it is null.
OCELLUS_EXPORT OCELLUS_COLD void tracking_follow_pose(const PoseInput& input, const MapError* known_error,
                                                      PoseState& state) {
  const auto homography = load<Matrix>(input.homography), to_plane = load<Matrix>(input.to_plane);
  const auto to_image = load<Matrix>(input.to_image);
  Point points[kPoints];
  for (int i = 0; i < kPoints; ++i) {
    const int column = i % 3 - 1, row = i / 3 - 1;
    points[i] = {input.x + (0.5 + kSpacing * column) * input.width,
                 input.y + (0.5 + kSpacing * row) * input.height};
  }
  steady(homography, points, state);

  for (Point& point : points) point = project(to_plane, point);
  const Matrix from_plane = inverse(to_plane), measured = to_image * homography * from_plane;
  MapError error;
  if (known_error) {
    error = *known_error;
    error.to_local = error.to_local * inverse(to_image);
  } else {
    const double noise = max(input.noise, kMinNoise) * to_image.entries[0];
    error = error_of_fit(measured, points, kPoints, noise * noise * kPoints / input.patches);
  }
  const Tilt tilt = state.tilt.follow(tilt_signs_of(measured, error));

  const Pose pose = pose_at(tilt, to_image * state.steady * from_plane, points, kPoints);
  for (int i = 0; i < 9; ++i) state.model_view[i % 3][i / 3] = pose.rotation.entries[i];
  __builtin_memcpy(state.model_view[3], pose.centre, sizeof pose.centre);
  state.model_view[3][3] = 1;
}

}  // namespace ocellus::tracking
