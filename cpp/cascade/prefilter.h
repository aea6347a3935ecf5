// The prefilter: the cascade in 16-bit lanes. Every rounding favours the window, so it never drops one that
// the exact evaluator would accept, and keeps few others.
//
// A tree's loss is its best leaf less the one reached. A window fails a stage when its losses exceed the
// stage's budget: the sum of the best leaves less the pass mark. Only losses that are certain are counted.
#pragma once

#include "cascade/planes.h"
#include "cascade/shapes.h"
#include "core/simd.h"

namespace ocellus::cascade {

// Loses when its value is below slope * deviation, with the slope in 32,768ths.
struct Stump {
  int corners[9];
  I16x8 multiplier, slope, loss;
};

// A node of a tree learns which windows reach it from a slot, which its parent has filled.
constexpr int kRootSlot = 0;
constexpr int kLeafSlot = 255;
constexpr int kUnreachedSlot = 256;

// Where a node leads. In each pair, the left side comes first.
struct Links {
  int slot;
  int child_slots[2];
  I16x8 losses[2];
};

// Any Haar node: it is sure to go left below one slope, and right above the other.
struct HaarNode {
  int corners[12];
  int rect_count;
  I16x8 multipliers[3];
  I16x8 slopes[2];
  Links links;
};

// A corner's offset is the sum of its row's and its column's. That of the first column is 0.
struct LbpGrid {
  int rows[4];
  int columns[4];
};

// The set is a table of 16 by 16 bits, cut in two halves, and looked up by the four-bit halves of an inverted
// pattern: the high one finds a byte in `patterns`, and the low one its mask in `bits`.
struct LbpNode {
  U8x16 patterns[2];
  U8x16 bits[2];
  LbpGrid grid;
  // A stump loses only on the right.
  bool is_stump;
  Links links;
};

template <class T>
struct Span {
  T* first;
  T* last;

  T* begin() const { return first; }
  T* end() const { return last; }
};

struct QuantisedStage {
  // The least sum of losses that is sure to be over budget.
  I16x8 fatal_loss;
  // The stumps of shape i lie from `stumps[i]` to `stumps[i + 1]`.
  Stump* stumps[kOtherShape + 1];
  Span<HaarNode> haar_nodes;
  Span<LbpNode> lbp_nodes;
};

// Returns all of the model's stages.
const QuantisedStage* quantise_stages(const Model& model, const PlaneLayout& layout);

// For each node of the present tree, the windows that are sure to reach it.
struct Slots;

class Prefilter {
 public:
  // A list needs room for this many more octets, which fill up its last batch.
  static constexpr int kSlack = 4;

  Prefilter(const Model& model, const Layout& integrals, int step);

  // Replaces the octets by those that hold survivors, and returns their end.
  Octet* run(const Planes& planes, Octet* first, Octet* end) const;

  const PlaneLayout layout;

 private:
  const QuantisedStage* stages_;
  Slots* slots_;
};

}  // namespace ocellus::cascade
