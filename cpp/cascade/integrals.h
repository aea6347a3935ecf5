// The integral images of a band of rows. They wrap modulo 2^32, which a rectangle's sum survives.
#pragma once

#include "cascade/model.h"
#include "core/image.h"

namespace ocellus::cascade {

// Pixels less this are signed bytes. That halves the range of an LBP cell and quarters that of the squares.
constexpr int kMidGray = 128;

// Planes of `stride` words a row, which start with a row and a column of zeros.
struct Integrals {
  // Makes room for `max_rows` rows of `max_width` pixels.
  Integrals(const Model& model, int max_width, int max_rows);

  // Covers `rows` rows of the image, from `top`.
  void compute(const Image& image, int top, int rows);

  int stride;
  int plane_words;
  // Of the pixels for Haar features, and of (pixel - kMidGray) for LBP.
  uint32_t* sums;
  // Of (pixel - kMidGray)^2. Null for LBP.
  uint32_t* squares;
  // One plane after `sums`, or null if no feature is tilted.
  uint32_t* tilted;
};

}  // namespace ocellus::cascade
