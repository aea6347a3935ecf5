// The low 16 bits of the integrals, laid out so that neighbouring windows read a corner in one load.
#pragma once

#include "cascade/integrals.h"
#include "cascade/lanes.h"

namespace ocellus::cascade {

// A window's deviation is kept in 256ths of a grey level, within kDeviationError of the truth.
constexpr int kDeviationScale = 256;
constexpr float kDeviationError = 0.7F;
// OpenCV rejects deviations up to 10 grey levels, so whatever it may accept has at least this.
constexpr int kLeastDeviation = 10 * kDeviationScale - 1;

// Windows are filtered in strips this wide, so that the rows which one shares with those above it are still
// in the cache.
constexpr int kMaxColumns = 512;

// Neighbouring windows of a row, one for each lane.
struct Bundle {
  // The offset of the first window, in bytes from the start of a plane.
  int position;
  // A bit for each window that has not been rejected.
  unsigned alive;
};

// With a step of two, each image is split into four planes by the parity of its row and column. Haar features
// that overflow 16 bits read a coarse image: the integral without its `coarse_shift` lowest bits.
struct PlaneLayout {
  PlaneLayout(const Model& model, const Layout& integrals, int window_step);

  // In bytes from a window's position.
  int offset(Point corner, bool is_tilted, bool is_coarse) const {
    const int odd = step - 1;
    const int plane = ((is_tilted * 2 + is_coarse) * step + (corner.y & odd)) * step + (corner.x & odd);
    return kLaneBytes * (plane * plane_size + (corner.y >> odd) * stride + (corner.x >> odd));
  }

  int step;
  // These two count lanes.
  int stride;
  int plane_size;
  int coarse_shift = 1;
};

struct Planes {
  Planes(const Model& cascade, const PlaneLayout& shape, const Integrals& source);

  // Narrows integrals of `width` by `rows` pixels.
  void compute(int width, int rows);
  // Measures up to kMaxColumns windows of a row, and appends those that have enough contrast.
  Bundle* start_row(int row, int first, int count, Bundle* out) const;

  const Model& model;
  const PlaneLayout& layout;
  const Integrals& integrals;
  char* data;
  // Each window's deviation, at its position.
  char* deviations;
};

}  // namespace ocellus::cascade
