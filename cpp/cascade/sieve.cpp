// Runs stage after stage over a list of octets, and packs the survivors into fewer octets after each.
// Corners wrap modulo 2^16, but bind.cpp admits only values that fit. Losses sum to under 2^15.

#include "cascade/sieve.h"

#include "core/arena.h"
#include "core/scheduling.h"
#include "core/simd.h"

#if OCELLUS_SIMD

namespace ocellus::cascade {

// Octets that are evaluated together, and so share the loads of a node. LBP's fill one vector of bytes.
constexpr int kHaarBatch = 3;
constexpr int kLbpBatch = 2;

// For each node of the present tree, the windows that are sure to reach it.
struct Slots {
  I16x8 reached[kUnreachedSlot + 1][Sieve::kSlack];
};

namespace {

template <int kSize>
struct Batch {
  const char* windows[kSize];
  I16x8 deviations[kSize];
  I16x8 losses[kSize];
};

OCELLUS_INLINE I16x8 is_below(U16x8 value, I16x8 slope, I16x8 deviations) {
  return as<I16x8>(value) < multiply_q15(deviations, slope);
}

OCELLUS_INLINE U16x8 rect_sum(const char* window, const int* corners) {
  const auto at = [&](int i) { return load<U16x8>(window + corners[i]); };
  return at(0) - at(1) - at(2) + at(3);
}

template <Shape kShape>
OCELLUS_INLINE void run_stumps(Span<Stump> stumps, Batch<kHaarBatch>& batch) {
  for (const Stump& stump : stumps) {
    const Stump copy = stump;
    const int* corners = copy.corners;
    const auto multiplier = as<U16x8>(copy.multiplier);
    OCELLUS_UNROLL
    for (int i = 0; i < kHaarBatch; ++i) {
      const auto at = [&](int corner) { return load<U16x8>(batch.windows[i] + corners[corner]); };
      U16x8 value;
      if constexpr (kShape == kHalves) {
        value = at(0) - at(1) + at(2) - at(3) + (at(4) - at(5)) * 2;
      } else if constexpr (kShape == kTwoRects) {
        value = rect_sum(batch.windows[i], corners) + multiplier * rect_sum(batch.windows[i], corners + 4);
      } else {
        value =
            multiplier * (at(0) + at(1) + at(2) + at(3) + (at(8) * 2 - at(4) - at(5) - at(6) - at(7)) * 2);
      }
      batch.losses[i] =
          settle(batch.losses[i] + (is_below(value, copy.slope, batch.deviations[i]) & copy.loss));
    }
  }
}

// Sends the windows of octet `i` that reach a node on to its children, and returns their losses.
OCELLUS_INLINE I16x8 branch(const Links& links, I16x8 left, I16x8 right, int i, Slots& slots) {
  const I16x8 reached = slots.reached[links.slot][i];
  left &= reached;
  right &= reached;
  slots.reached[links.child_slots[0]][i] = left;
  slots.reached[links.child_slots[1]][i] = right;
  return (left & links.losses[0]) | (right & links.losses[1]);
}

OCELLUS_INLINE void run_nodes(const SieveStage& stage, Batch<kHaarBatch>& batch, Slots& slots) {
  run_stumps<kHalves>(stage.stumps[kHalves], batch);
  run_stumps<kTwoRects>(stage.stumps[kTwoRects], batch);
  run_stumps<kChequer>(stage.stumps[kChequer], batch);
  for (const HaarNode& node : stage.haar_nodes) {
    const auto term = [&](int rect, int i) {
      return as<U16x8>(node.multipliers[rect]) * rect_sum(batch.windows[i], node.corners + 4 * rect);
    };
    U16x8 values[kHaarBatch] = {};
    for (int rect = 0; rect < node.rect_count; ++rect) {
      OCELLUS_UNROLL
      for (int i = 0; i < kHaarBatch; ++i) values[i] += term(rect, i);
    }
    const Links links = node.links;
    const I16x8 slopes[2] = {node.slopes[0], node.slopes[1]};
    OCELLUS_UNROLL
    for (int i = 0; i < kHaarBatch; ++i) {
      batch.losses[i] += branch(links, is_below(values[i], slopes[0], batch.deviations[i]),
                                is_below(-values[i], slopes[1], batch.deviations[i]), i, slots);
    }
  }
}

// Inverted patterns: their high four bits in the low eight bytes, and their low four in the rest.
OCELLUS_INLINE U64x2 lbp_nibbles(const char* window, const int* rows, const int* columns) {
  U16x8 strips[4][3];
  OCELLUS_UNROLL
  for (int row = 0; row < 4; ++row) {
    const char* left = window + rows[row];
    const auto at = [&](int column) { return load<U16x8>(column == 0 ? left : left + columns[column]); };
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
  return as<U64x2>(bits) >> 4;
}

OCELLUS_INLINE void run_nodes(const SieveStage& stage, Batch<kLbpBatch>& batch, Slots& slots) {
  for (const LbpNode& node : stage.lbp_nodes) {
    const LbpGrid grid = node.grid;
    const U64x2 first = settle(lbp_nibbles(batch.windows[0], grid.rows, grid.columns));
    const U64x2 second = lbp_nibbles(batch.windows[1], grid.rows, grid.columns);
    const auto high = as<U8x16>(__builtin_shufflevector(first, second, 0, 2));
    const auto low = as<U8x16>(__builtin_shufflevector(first, second, 1, 3));
    const auto half = [&](int which) {
      return swizzle(node.patterns[which], high) & swizzle(node.bits[which], low);
    };
    const auto absent = as<I8x16>((half(0) | half(1)) == 0);
    const I16x8 right[2] = {
        as<I16x8>(__builtin_shufflevector(absent, absent, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7)),
        as<I16x8>(__builtin_shufflevector(absent, absent, 8, 8, 9, 9, 10, 10, 11, 11, 12, 12, 13, 13, 14, 14,
                                          15, 15))};
    if (node.is_stump) {
      OCELLUS_UNROLL
      for (int i = 0; i < kLbpBatch; ++i) batch.losses[i] += right[i] & node.links.losses[1];
    } else {
      OCELLUS_UNROLL
      for (int i = 0; i < kLbpBatch; ++i)
        batch.losses[i] += branch(node.links, ~right[i], right[i], i, slots);
    }
  }
}

// Drops the octets that have no survivor.
template <bool kIsLbp>
OCELLUS_APART Octet* run_stage(const SieveStage& stage, const Planes& planes, Octet* first, Octet* end,
                               Slots& slots) {
  constexpr int kSize = kIsLbp ? kLbpBatch : kHaarBatch;
  for (int i = 0; i < kSize; ++i) end[i] = {end[-1].position, 0};
  const char* data = planes.data;
  const char* deviations = planes.deviations;
  Octet* out = first;
  for (const Octet* octets = first; octets < end; octets += kSize) {
    Batch<kSize> batch = {};
    OCELLUS_UNROLL
    for (int i = 0; i < kSize; ++i) {
      batch.windows[i] = data + octets[i].position;
      if (!kIsLbp) batch.deviations[i] = load<I16x8>(deviations + octets[i].position);
    }
    run_nodes(stage, batch, slots);
    OCELLUS_UNROLL
    for (int i = 0; i < kSize; ++i) {
      const unsigned alive = octets[i].alive & lane_bits(batch.losses[i] < stage.fatal_loss);
      *out = {octets[i].position, alive};
      out += alive != 0;
    }
  }
  return out;
}

// Starts each octet at a survivor, and gives it those of the next that it then covers. The octets are in
// rising order of position, and none is empty or overlaps another. There is no branch here to mispredict.
Octet* repack(Octet* first, const Octet* end) {
  Octet* out = first;
  int start = first->position;
  unsigned kept = 0;
  for (const Octet* octet = first; octet < end; ++octet) {
    const auto [position, alive] = *octet;
    const int gap = min(position - start, 16);
    const unsigned both = kept | alive << (gap >> 1);
    *out = {start, both & 255};
    const unsigned rest = both >> 8;
    const int skipped = __builtin_ctz(rest | 256);
    const int moves = -static_cast<int>(rest != 0);
    out -= moves;
    start += moves & (position + 16 - gap + 2 * skipped - start);
    kept = rest >> skipped | (both & ~moves);
  }
  *out = {start, kept};
  return out + 1;
}

}  // namespace

OCELLUS_COLD Sieve::Sieve(const Planes& planes)
    : planes_(planes),
      stages_(allocate_zeros<SieveStage>(planes.model.stage_count)),
      slots_(allocate_zeros<Slots>(1)) {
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

  __builtin_memset(slots_->reached[kRootSlot], -1, sizeof slots_->reached[0]);
}

Octet* Sieve::run(Octet* first, Octet* end) {
  const Model& model = planes_.model;
  for (int index = 0; index < model.stage_count && first < end; ++index) {
    SieveStage& stage = stages_[index];
    if (stage.step != planes_.step) bind_stage(planes_, index, stage);
    end = (model.is_lbp ? run_stage<true> : run_stage<false>)(stage, planes_, first, end, *slots_);
    if (first < end) end = repack(first, end);
  }
  return end;
}

}  // namespace ocellus::cascade

#endif
