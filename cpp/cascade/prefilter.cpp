// Runs stage after stage over a list of octets, and packs the survivors into fewer octets after each.
// Corners wrap modulo 2^16, but quantise.cpp admits only values that fit. Losses sum to under 2^15.

#include "cascade/prefilter.h"

#include "core/arena.h"
#include "core/scheduling.h"
#include "core/simd.h"

#if OCELLUS_SIMD

namespace ocellus::cascade {

// Octets that are evaluated together, and so share the loads of a node. LBP's fill one vector of bytes.
constexpr int kHaarBatch = 3;
constexpr int kLbpBatch = 2;

struct Slots {
  I16x8 reached[kUnreachedSlot + 1][Prefilter::kSlack];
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
OCELLUS_INLINE void run_stumps(const QuantisedStage& stage, Batch<kHaarBatch>& batch) {
  for (const Stump& stump : Span<Stump>{stage.stumps[kShape], stage.stumps[kShape + 1]}) {
    const Stump copy = stump;
    const int* corners = copy.corners;
    const auto multiplier = as<U16x8>(copy.multiplier);
    OCELLUS_UNROLL
    for (int i = 0; i < kHaarBatch; ++i) {
      const auto at = [&](int corner) { return load<U16x8>(batch.windows[i] + corners[corner]); };
      const U16x8 value = shape_value<kShape>(at, multiplier);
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

OCELLUS_INLINE void run_nodes(const QuantisedStage& stage, Batch<kHaarBatch>& batch, Slots& slots) {
  run_stumps<kHalves>(stage, batch);
  run_stumps<kTwoRects>(stage, batch);
  run_stumps<kChequer>(stage, batch);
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

OCELLUS_INLINE void run_nodes(const QuantisedStage& stage, Batch<kLbpBatch>& batch, Slots& slots) {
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
OCELLUS_APART Octet* run_stage(const QuantisedStage& stage, const Planes& planes, Octet* first, Octet* end,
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

OCELLUS_COLD Prefilter::Prefilter(const Model& model, const Layout& integrals, int step)
    : layout(model, integrals, step),
      stages_(quantise_stages(model, layout)),
      slots_(allocate_zeros<Slots>(1)) {
  __builtin_memset(slots_->reached[kRootSlot], -1, sizeof slots_->reached[0]);
}

Octet* Prefilter::run(const Planes& planes, Octet* first, Octet* end) const {
  const Model& model = planes.model;
  for (int index = 0; index < model.stage_count && first < end; ++index) {
    end = (model.is_lbp ? run_stage<true> : run_stage<false>)(stages_[index], planes, first, end, *slots_);
    if (first < end) end = repack(first, end);
  }
  return end;
}

}  // namespace ocellus::cascade

#endif
