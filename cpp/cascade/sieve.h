// The cascade in 16-bit lanes. It gives every doubt to the window, so it never drops one that the Judge would
// accept, and keeps few others.
//
// A tree's loss is its best leaf less the one reached. A window fails a stage when its losses exceed the
// stage's budget: the sum of the best leaves less the pass mark. Only losses that are certain are counted.
#pragma once

#include "cascade/planes.h"

namespace ocellus::cascade {

// A 16-bit number twice over: spreading 32 bits over a vector is a plain load on every processor.
using Twin = uint32_t;

// The common Haar features, by how their distinct corners combine.
enum Shape {
  // (c0 - c1) + (c2 - c3) + 2 (c4 - c5)
  kHalves,
  // (c0 - c1 - c2 + c3) + multiplier (c4 - c5 - c6 + c7)
  kTwoRects,
  // multiplier ((c0 + c1 + c2 + c3) - 2 (c4 + c5 + c6 + c7) + 4 c8)
  kChequer,
  kShapes
};

// Loses when its value is below slope * deviation, with the slope in 32,768ths.
struct Stump {
  int corners[9];
  Twin multiplier, slope, loss;
};

// A node of a tree learns which windows reach it from a slot, which its parent has filled.
constexpr int kRootSlot = 0;
constexpr int kLeafSlot = 255;
constexpr int kUnreachedSlot = 256;

// Pairs are by side, left first.
struct Links {
  int slot;
  int child_slots[2];
  Twin losses[2];
};

// Any Haar node: it is sure to go left below one slope, and right above the other.
struct HaarNode {
  int corners[12];
  Twin multipliers[3];
  Twin slopes[2];
  Links links;
};

struct LbpNode {
  // Byte i of each is one half of the 16 patterns whose high four bits are 15 - i.
  uint8_t patterns[2][16];
  int corners[16];
  bool is_stump;
  // A stump's patterns are those that lose, and `losses[0]` is its loss.
  Links links;
};

template <class T>
struct Span {
  T* first;
  T* last;

  T* begin() const { return first; }
  T* end() const { return last; }
  T& add() { return *last++; }
};

struct SieveStage {
  int first_tree, first_node;
  // The step that it was last bound for, or 0.
  int step;
  // The least sum of losses that is sure to be over budget.
  Twin fatal_loss;
  Span<Stump> stumps[kShapes];
  Span<HaarNode> haar_nodes;
  Span<LbpNode> lbp_nodes;
};

// Fills in the spans of stage `index` for the planes' present step.
void bind_stage(const Planes& planes, int index, SieveStage& stage);

struct Batch;

class Sieve {
 public:
  // How many octets are evaluated together. A list needs room for this many more.
  static constexpr int kBatch = 4;

  explicit Sieve(const Planes& planes);

  // Replaces the octets by those that hold survivors, and returns their end.
  Octet* run(Octet* first, Octet* end);

 private:
  const Planes& planes_;
  SieveStage* stages_;
  Batch* batch_;
};

}  // namespace ocellus::cascade
