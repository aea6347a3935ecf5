// Runs stage after stage over a list of octets, and packs the survivors into fewer octets after each.
// Corners wrap modulo 2^16, but bind.cpp admits only values that fit. Losses sum to under 2^15.

#include "cascade/sieve.h"

#include "core/arena.h"
#include "core/simd.h"

#if OCELLUS_SIMD

namespace ocellus::cascade {

constexpr int kBatch = Sieve::kBatch;
using Slot = I16x8[kBatch];

// The state of the octets that are evaluated together. It stays in memory: a store after each octet keeps
// engines from hoisting the loads of all four above the arithmetic, and spilling them.
struct Batch {
  I16x8 deviations[kBatch];
  I16x8 losses[kBatch];
  // For the low four bits of an inverted LBP pattern, its bit in either half of `LbpNode::patterns`.
  U8x16 pattern_bits[2];
  Slot slots[kUnreachedSlot + 1];
};

namespace {

OCELLUS_INLINE U16x8 spread(Twin twin) { return as<U16x8>(splat<U32x4>(twin)); }

OCELLUS_INLINE I16x8 is_below(U16x8 value, U16x8 slope, I16x8 deviations) {
  return as<I16x8>(value) < multiply_q15(deviations, as<I16x8>(slope));
}

OCELLUS_INLINE U16x8 rect_sum(const char* window, const int* corners) {
  const auto at = [&](int i) { return load<U16x8>(window + corners[i]); };
  return at(0) - at(1) - at(2) + at(3);
}

template <Shape kShape>
OCELLUS_INLINE void run_stumps(Span<Stump> stumps, const char* const* windows, Batch& batch) {
  for (const Stump& stump : stumps) {
    int corners[9];
    OCELLUS_UNROLL
    for (int i = 0; i < 9; ++i) corners[i] = stump.corners[i];
    const U16x8 multiplier = spread(stump.multiplier);
    const U16x8 slope = spread(stump.slope);
    const auto loss = as<I16x8>(spread(stump.loss));
    OCELLUS_UNROLL
    for (int i = 0; i < kBatch; ++i) {
      const auto at = [&](int corner) { return load<U16x8>(windows[i] + corners[corner]); };
      U16x8 value;
      if constexpr (kShape == kHalves) {
        const U16x8 middle = at(4) - at(5);
        value = at(0) - at(1) + at(2) - at(3) + middle + middle;
      } else if constexpr (kShape == kTwoRects) {
        value = rect_sum(windows[i], corners) + multiplier * rect_sum(windows[i], corners + 4);
      } else {
        const U16x8 inner = at(8) + at(8) - (at(4) + at(5) + at(6) + at(7));
        value = multiplier * (at(0) + at(1) + at(2) + at(3) + inner + inner);
      }
      batch.losses[i] += is_below(value, slope, batch.deviations[i]) & loss;
    }
  }
}

// Sends the windows of octet `i` that reach a node on to its children.
OCELLUS_INLINE void branch(const Links& links, I16x8 left, I16x8 right, int i, Batch& batch) {
  const I16x8 reached = batch.slots[links.slot][i];
  left &= reached;
  right &= reached;
  const I16x8 loss =
      (left & as<I16x8>(spread(links.losses[0]))) | (right & as<I16x8>(spread(links.losses[1])));
  batch.slots[links.child_slots[0]][i] = left;
  batch.slots[links.child_slots[1]][i] = right;
  batch.losses[i] += loss;
}

OCELLUS_INLINE void run_haar_nodes(Span<HaarNode> nodes, const char* const* windows, Batch& batch) {
  for (const HaarNode& node : nodes) {
    const Links links = node.links;
    OCELLUS_UNROLL
    for (int i = 0; i < kBatch; ++i) {
      const auto term = [&](int rect) {
        return spread(node.multipliers[rect]) * rect_sum(windows[i], node.corners + 4 * rect);
      };
      U16x8 value = term(0) + term(1);
      if (node.multipliers[2]) value += term(2);
      branch(links, is_below(value, spread(node.slopes[0]), batch.deviations[i]),
             is_below(-value, spread(node.slopes[1]), batch.deviations[i]), i, batch);
    }
  }
}

// Inverted patterns: their high four bits in the low eight bytes, and their low four in the rest, times 16.
OCELLUS_INLINE U64x2 lbp_nibbles(const char* window, const int* corners) {
  U16x8 strips[4][3];
  OCELLUS_UNROLL
  for (int row = 0; row < 4; ++row) {
    const auto at = [&](int column) { return load<U16x8>(window + corners[4 * row + column]); };
    OCELLUS_UNROLL
    for (int column = 0; column < 3; ++column) strips[row][column] = at(column + 1) - at(column);
  }
  const auto cell = [&](int row, int column) {
    return as<I16x8>(strips[row + 1][column] - strips[row][column]);
  };
  // Averaging with a mask shifts one bit in from the top. Opposite cells are four bits apart.
  U8x16 bits = {};
  const auto shift_in = [&](int row, int column) {
    const I16x8 centre = cell(1, 1);
    bits = average(bits,
                   as<U8x16>(narrow_signed(cell(row, column) < centre, cell(2 - row, 2 - column) < centre)));
  };
  shift_in(1, 2);
  shift_in(0, 2);
  shift_in(0, 1);
  shift_in(0, 0);
  return as<U64x2>(bits);
}

OCELLUS_INLINE void run_lbp_nodes(Span<LbpNode> nodes, const char* const* windows, Batch& batch) {
  for (const LbpNode& node : nodes) {
    U64x2* nibbles = reinterpret_cast<U64x2*>(batch.deviations);
    OCELLUS_UNROLL
    for (int i = 0; i < kBatch; ++i) nibbles[i] = lbp_nibbles(windows[i], node.corners) >> 4;
    for (int i = 0; i < kBatch; i += 2) {
      const auto high = as<U8x16>(__builtin_shufflevector(nibbles[i], nibbles[i + 1], 0, 2));
      const auto low = as<U8x16>(__builtin_shufflevector(nibbles[i], nibbles[i + 1], 1, 3));
      const auto half = [&](int which) {
        return swizzle(load<U8x16>(node.patterns[which]), high) & swizzle(batch.pattern_bits[which], low);
      };
      const auto absent = as<I8x16>((half(0) | half(1)) == 0);
      const I16x8 right[2] = {
          as<I16x8>(__builtin_shufflevector(absent, absent, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7)),
          as<I16x8>(__builtin_shufflevector(absent, absent, 8, 8, 9, 9, 10, 10, 11, 11, 12, 12, 13, 13, 14,
                                            14, 15, 15))};
      if (node.is_stump) {
        const auto loss = as<I16x8>(spread(node.links.losses[0]));
        OCELLUS_UNROLL
        for (int j = 0; j < 2; ++j) batch.losses[i + j] += loss & ~right[j];
      } else {
        OCELLUS_UNROLL
        for (int j = 0; j < 2; ++j) branch(node.links, ~right[j], right[j], i + j, batch);
      }
    }
  }
}

// Drops the octets that have no survivor.
template <bool kIsLbp>
__attribute__((noinline)) Octet* run_stage(const SieveStage& stage, const Planes& planes, Octet* first,
                                           Octet* end, Batch& batch) {
  for (int i = 0; i < kBatch; ++i) end[i] = {end[-1].position, 0};
  Octet* out = first;
  for (const Octet* octets = first; octets < end; octets += kBatch) {
    const char* windows[kBatch];
    OCELLUS_UNROLL
    for (int i = 0; i < kBatch; ++i) {
      windows[i] = planes.data + octets[i].position;
      if (!kIsLbp) batch.deviations[i] = load<I16x8>(planes.deviations + octets[i].position);
      batch.losses[i] = I16x8{};
    }
    if constexpr (kIsLbp) {
      run_lbp_nodes(stage.lbp_nodes, windows, batch);
    } else {
      run_stumps<kHalves>(stage.stumps[kHalves], windows, batch);
      run_stumps<kTwoRects>(stage.stumps[kTwoRects], windows, batch);
      run_stumps<kChequer>(stage.stumps[kChequer], windows, batch);
      run_haar_nodes(stage.haar_nodes, windows, batch);
    }
    OCELLUS_UNROLL
    for (int i = 0; i < kBatch; ++i) {
      const unsigned alive =
          octets[i].alive & lane_bits(batch.losses[i] < as<I16x8>(spread(stage.fatal_loss)));
      *out = {octets[i].position, alive};
      out += alive != 0;
    }
  }
  return out;
}

// Starts each octet at a survivor, and gives it those of the next that it then covers. The octets are in
// rising order of position, and none is empty. There is no branch here to mispredict.
Octet* repack(Octet* first, const Octet* end) {
  Octet* out = first;
  int start = first->position + 2 * __builtin_ctz(first->alive);
  unsigned kept = 0;
  for (const Octet* octet = first; octet < end; ++octet) {
    const int dead = __builtin_ctz(octet->alive);
    const int position = octet->position + 2 * dead;
    const int distance = min((position - start) >> 1, 8);
    const unsigned both = kept | octet->alive >> dead << distance;
    *out = {start, both & 255};
    const unsigned rest = both >> 8;
    const int skipped = __builtin_ctz(rest | 256);
    const int moves = -static_cast<int>(rest != 0);
    out -= moves;
    start += moves & (position + 2 * (8 - distance + skipped) - start);
    kept = rest >> skipped | (both & ~moves);
  }
  *out = {start, kept};
  return out + 1;
}

}  // namespace

OCELLUS_COLD Sieve::Sieve(const Planes& planes)
    : planes_(planes), stages_(allocate_zeros<SieveStage>(planes.model.stage_count)) {
  const Model& model = planes.model;
  auto* lbp_nodes = allocate_array<LbpNode>(model.is_lbp ? model.node_count : 0);
  auto* haar_nodes = allocate_array<HaarNode>(model.is_lbp ? 0 : model.node_count);
  auto* stumps = allocate_array<Stump>(model.is_lbp ? 0 : kShapes * model.node_count);
  for (int index = 0, tree = 0, node = 0; index < model.stage_count; ++index) {
    SieveStage& stage = stages_[index];
    stage.first_tree = tree;
    stage.first_node = node;
    if (model.is_lbp) {
      stage.lbp_nodes.first = lbp_nodes + node;
    } else {
      stage.haar_nodes.first = haar_nodes + node;
      for (int shape = 0; shape < kShapes; ++shape)
        stage.stumps[shape].first = stumps + shape * model.node_count + node;
    }
    for (int i = 0; i < model.stage_sizes[index]; ++i) node += model.tree_sizes[tree++];
  }

  auto* batch = allocate_zeros<Batch>(1);
  __builtin_memset(batch->slots[kRootSlot], -1, sizeof(Slot));
  for (int bit = 0; bit < 16; ++bit) batch->pattern_bits[bit / 8][15 - bit] = 1 << bit % 8;
  batch_ = batch;
}

Octet* Sieve::run(Octet* first, Octet* end) {
  const Model& model = planes_.model;
  for (int index = 0; index < model.stage_count && first < end; ++index) {
    SieveStage& stage = stages_[index];
    if (stage.step != planes_.step) bind_stage(planes_, index, stage);
    end = (model.is_lbp ? run_stage<true> : run_stage<false>)(stage, planes_, first, end, *batch_);
    if (first < end) end = repack(first, end);
  }
  return end;
}

}  // namespace ocellus::cascade

#endif
