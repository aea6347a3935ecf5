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
  Integrals(const Model& model, const Layout& layout, int step);

  void compute(const Image& band);

  // Where in `squares` the inside of the window at (x, y) starts. The inside is inset by one pixel.
  const uint32_t* squares_at(int x, int y) const {
    return squares + (y >> cell_shift) * stride + (x >> cell_shift);
  }

  // The sums of the pixels for Haar features, and of (pixel - kMidGray) for LBP.
  uint32_t* sums;
  // The sums of (pixel - kMidGray)^2, from pixel (1, 1) on. Null for LBP. Where the insides of all windows
  // are made of whole cells of 2 x 2 pixels, it has an entry for each cell, and `cell_shift` is 1.
  int cell_shift;
  uint32_t* squares;
  // One plane after `sums`, or null if no feature is tilted.
  uint32_t* tilted;
};

}  // namespace ocellus::cascade
