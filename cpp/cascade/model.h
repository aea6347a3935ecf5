// A cascade as TypeScript's CheckedCascade holds it. That type states what may be assumed of it.
#pragma once

#include <stdint.h>

#include "core/export.h"

namespace ocellus::cascade {

struct Point {
  int x;
  int y;
};

OCELLUS_SHARED struct WeightedRect {
  float x, y, width, height, weight;
};

OCELLUS_SHARED struct HaarFeature {
  float tilted;
  WeightedRect rects[3];

  // Over an integral image, upright or tilted, a rectangle sums to corners 0 - 1 - 2 + 3.
  Point corner(int rect, int index) const {
    const WeightedRect& r = rects[rect];
    const float across = index & 1 ? r.width : 0;
    const float down = index & 2 ? r.height : 0;
    return {static_cast<int>(r.x + across - tilted * down), static_cast<int>(r.y + down + tilted * across)};
  }
};

// The top left cell of a grid of three by three.
OCELLUS_SHARED struct LbpFeature {
  float x, y, width, height;

  // One of the grid's sixteen corners, in raster order.
  Point corner(int index) const {
    return {static_cast<int>(x) + (index & 3) * static_cast<int>(width),
            static_cast<int>(y) + (index >> 2) * static_cast<int>(height)};
  }
};

OCELLUS_SHARED struct Model {
  int is_lbp;
  int has_tilted;
  int width;
  int height;
  int stage_count;
  int node_count;
  const int* stage_sizes;
  const float* stage_thresholds;
  const int* tree_sizes;
  const int* children;
  const int* node_features;
  const void* node_tests;
  const float* leaves;
  const void* features;

  const HaarFeature& haar(int node) const {
    return static_cast<const HaarFeature*>(features)[node_features[node]];
  }
  const LbpFeature& lbp(int node) const {
    return static_cast<const LbpFeature*>(features)[node_features[node]];
  }
  float node_threshold(int node) const { return static_cast<const float*>(node_tests)[node]; }
  const uint32_t* patterns(int node) const { return static_cast<const uint32_t*>(node_tests) + 8 * node; }
  // A sum below this fails the stage.
  float pass_mark(int stage) const { return stage_thresholds[stage] - 1e-5F; }
  // The area of the window inset by one pixel, whose deviation normalises Haar features.
  int inner_area() const { return (width - 2) * (height - 2); }
};

}  // namespace ocellus::cascade
