// What the prefilter's stages of Haar and of LBP nodes share.
#pragma once

#include "cascade/prefilter.h"

namespace ocellus::cascade {

struct Slots {
  Lanes reached[kUnreachedSlot + 1][Prefilter::kSlack];
};

// Sends the windows of bundle `i` that reach a node on to its children, and returns their losses.
OCELLUS_INLINE Lanes branch(const Links& links, Lanes left, Lanes right, int i, Slots& slots) {
  const Lanes reached = slots.reached[links.slot][i];
  left &= reached;
  right &= reached;
  slots.reached[links.child_slots[0]][i] = left;
  slots.reached[links.child_slots[1]][i] = right;
  return where(left, links.losses[0]) | where(right, links.losses[1]);
}

// Packs survivors into a list, which may be the one that they come from: each bundle starts at a survivor,
// and takes those of the next that it then covers. There is no branch here to mispredict, and the long chain
// of arithmetic overlaps with a stage's vectors.
class Packer {
 public:
  // It overwrites the place before `list`.
  explicit Packer(Bundle* list) : out_(list - 1) {}

  // Bundles come in rising order of position, and none that has survivors overlaps another.
  OCELLUS_INLINE void add(int position, unsigned survivors) {
    const int gap = static_cast<int>(min<unsigned>(position - start_, kLaneBytes * kLanes));
    const unsigned both = kept_ | survivors << static_cast<unsigned>(gap) / kLaneBytes;
    *out_ = {start_, both & ((1 << kLanes) - 1)};
    const unsigned rest = both >> kLanes;
    const int skipped = __builtin_ctz(rest | 1 << kLanes);
    const int moves = -static_cast<int>(rest != 0);
    out_ -= moves;
    start_ += moves & (position + kLaneBytes * kLanes - gap + kLaneBytes * skipped - start_);
    kept_ = rest >> skipped | (both & ~moves);
  }

  // Returns the end of the list.
  OCELLUS_INLINE Bundle* finish() {
    *out_ = {start_, kept_};
    return out_ + 1;
  }

 private:
  Bundle* out_;
  int start_ = -kLaneBytes * kLanes;
  unsigned kept_ = 0;
};

}  // namespace ocellus::cascade
