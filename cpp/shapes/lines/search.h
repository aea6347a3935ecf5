// What the search for straight segments works on.
#pragma once

#include "core/image.h"

namespace ocellus {

// No vote, stroke or flank reaches further from a pixel than this.
OCELLUS_SHARED constexpr int kLineMargin = 32;

OCELLUS_SHARED struct LineSearch {
  // A mark for each pixel, inside a blank margin.
  Image marks;
  // Room for a Crossing at each pixel of the longer side.
  void* crossings;
  // The table of votes, and how far it reaches.
  uint8_t* ballots;
  int reach;
  // The fewest edge pixels on a segment, and the least evidence for it, in nats.
  int threshold;
  float evidence;
  float min_length;
  int max_gap;
  // What a missing pixel takes off a segment's score, where one that is there adds 1.
  float gap_cost;
};

OCELLUS_SHARED struct LineSegment {
  float x1, y1, x2, y2;
};

// An edge pixel is fresh until it is no longer worth starting from, or belongs to a segment.
constexpr uint8_t kFresh = 0xC0, kTried = 0x80, kTaken = 0x40;

// Where a line crosses a stroke: at this step along it, from `first` to `last` across.
OCELLUS_SHARED struct Crossing {
  int step, first, last;
};

}  // namespace ocellus
