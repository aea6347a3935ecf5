// The integral images of a band of rows. They wrap modulo 2^32, which a rectangle's sum survives.
#pragma once

#include "cascade/model.h"
#include "core/image.h"

namespace ocellus::cascade {

// Pixels less this are signed bytes. That halves the range of an LBP cell and quarters that of the squares.
constexpr int kMidGray = 128;

// The shape of a band's integral images, each of which starts with a row and a column of zeros.
struct Layout {
  Layout(const Model& model, int max_width);

  // The most rows of pixels in a band.
  int rows;
  // Words from one row to the next, and from one integral image to the next.
  int stride;
  int plane_words;
};

struct Integrals : Layout {
  Integrals(const Model& model, const Layout& layout);

  void compute(const Image& band);

  // The sums of the pixels for Haar features, and of (pixel - kMidGray) for LBP.
  uint32_t* sums;
  // The sums of (pixel - kMidGray)^2. Null for LBP.
  uint32_t* squares;
  // One plane after `sums`, or null if no feature is tilted.
  uint32_t* tilted;
};

}  // namespace ocellus::cascade
