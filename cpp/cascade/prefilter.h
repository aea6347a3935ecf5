// The prefilter: the cascade in 16-bit integers. Every rounding favours the window, so it never drops one
// that the exact evaluator would accept, and keeps few others.
//
// A tree's loss is its best leaf less the one reached. A window fails a stage when its losses exceed the
// stage's budget: the sum of the best leaves less the pass mark. Only losses that are certain are counted.
#pragma once

#include "cascade/planes.h"
#include "cascade/shapes.h"
#include "core/simd.h"

namespace ocellus::cascade {

// Loses when its value is below slope * deviation, with the slope in 32,768ths. Its factors are its
// multiplier, slope and loss.
struct Stump {
  Factors factors;
  int corners[9];
};

// A node of a tree learns which windows reach it from a slot, which its parent has filled.
constexpr int kRootSlot = 0;
constexpr int kLeafSlot = 255;
constexpr int kUnreachedSlot = 256;

// LBP's losses are bytes, which add up to at most this. They are scaled so that it is over any stage's
// budget.
constexpr uint8_t kFatalByte = 255;

// Where a node leads. In each pair, the left side comes first.
struct Links {
  int slot;
  int child_slots[2];
  Factor losses[2];
};

// Any Haar node: it is sure to go left below one slope, and right above the other.
struct HaarNode {
  int corners[12];
  int rect_count;
  Factor multipliers[3];
  Factor slopes[2];
  Links links;
};

// A corner's offset is the sum of its row's and its column's. That of the first column is 0.
struct LbpGrid {
  int rows[4];
  int columns[4];
};

// The set is looked up by an inverted pattern: its high five bits find a byte in `patterns`, and the rest its
// mask in `bits`.
struct LbpNode {
  U8x16 patterns[2];
  U8x16 bits;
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
  // The least sum of losses that is sure to be over budget, for Haar.
  Lanes fatal_loss;
  // The stumps of shape i lie from `stumps[i]` to `stumps[i + 1]`.
  Stump* stumps[kOtherShape + 1];
  Span<HaarNode> haar_nodes;
  Span<LbpNode> lbp_nodes;
};

// Returns all of the model's stages.
const QuantisedStage* quantise_stages(const Model& model, const PlaneLayout& layout);

// For each node of the present tree, the windows that are sure to reach it.
struct Slots;

// Up to kMaxColumns windows of each row of a band.
struct Windows {
  int first_column, columns, rows;
};

class Prefilter {
 public:
  // A list needs room for this many more bundles, which fill up its last batch, and for one before it.
  static constexpr int kSlack = 4;

  // LBP needs a table look-up for each lane, which only SIMD has.
  static bool suits(const Model& model) { return OCELLUS_SIMD || !model.is_lbp; }

  Prefilter(const Model& model, const Layout& integrals, int step);

  // Lists the bundles that hold survivors, and returns their end.
  Bundle* run(const Planes& planes, const Windows& windows, Bundle* list) const;

  const PlaneLayout layout;

 private:
  const QuantisedStage* stages_;
  Slots* slots_;
};

}  // namespace ocellus::cascade
