// Shi and Tomasi, "Good features to track", CVPR 1994: the state of one search, from scores to chosen
// corners.
#pragma once

#include "core/arena.h"
#include "core/image.h"
#include "core/simd.h"

namespace ocellus::good {

OCELLUS_SHARED struct Settings {
  int block_size;
  bool is_harris;
  float k;
  float quality;
  int max_corners;
  double min_distance;
};

OCELLUS_SHARED struct Corner {
  float x, y, score;
  int neighbour;  // The corner that was chosen before it in its cell, counted from 1; or 0.
};

// From the top: a positive score's bits, y, and x. The greatest is taken first, so ties go to the last in
// raster order.
using Peak = uint64_t;

struct Search {
  Image image;
  Settings settings;
  void* scratch;
  float best;        // Of the scores so far that the mask keeps.
  List<Peak> peaks;  // A binary heap.
  List<Corner> corners;
  // A grid, so that a corner's near ones all lie in its own cell or in the eight round it. It has a margin of
  // one cell.
  int cell_side, columns;
  int* cells;  // The last corner of each, counted from 1.
};

void add_peak(Search& search, float score, int x, int y);

}  // namespace ocellus::good
