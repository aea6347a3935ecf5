// Runs stage after stage over a list of bundles, and packs the survivors into fewer bundles after each.
// Corners wrap modulo 2^16, but quantise.cpp admits only values that fit. Haar losses sum to under 2^15.

#include "cascade/prefilter.h"

#include "core/arena.h"
#include "core/scheduling.h"
#include "core/simd.h"

namespace ocellus::cascade {

// Bundles that are evaluated together, and so share the loads of a Haar node.
constexpr int kBatch = OCELLUS_SIMD ? 3 : 4;

struct Slots {
  Lanes reached[kUnreachedSlot + 1][Prefilter::kSlack];
};

namespace {

struct Batch {
  const char* windows[kBatch];
  Lanes deviations[kBatch];
  Lanes losses[kBatch];
};

OCELLUS_INLINE Lanes rect_sum(const char* window, const int* corners) {
  const auto at = [&](int i) { return load<Lanes>(window + corners[i]); };
  return at(0) - at(1) - at(2) + at(3);
}

template <Shape kShape>
OCELLUS_INLINE void run_stumps(const QuantisedStage& stage, Batch& batch) {
  for (const Stump& stump : Span<Stump>{stage.stumps[kShape], stage.stumps[kShape + 1]}) {
    const Stump copy = stump;
    const int* corners = copy.corners;
    OCELLUS_UNROLL
    for (int i = 0; i < kBatch; ++i) {
      const auto at = [&](int corner) { return load<Lanes>(batch.windows[i] + corners[corner]); };
      const Lanes value = shape_value<kShape>(at, copy.multiplier);
      batch.losses[i] += where(is_below(value, copy.slope, batch.deviations[i]), copy.loss);
      if (i + 1 < kBatch) settle(batch.losses[i]);
    }
  }
}

// Sends the windows of bundle `i` that reach a node on to its children, and returns their losses.
OCELLUS_INLINE Lanes branch(const Links& links, Lanes left, Lanes right, int i, Slots& slots) {
  const Lanes reached = slots.reached[links.slot][i];
  left &= reached;
  right &= reached;
  slots.reached[links.child_slots[0]][i] = left;
  slots.reached[links.child_slots[1]][i] = right;
  return where(left, links.losses[0]) | where(right, links.losses[1]);
}

OCELLUS_INLINE void run_haar_nodes(const QuantisedStage& stage, Batch& batch, Slots& slots) {
  run_stumps<kHalves>(stage, batch);
  run_stumps<kTwoRects>(stage, batch);
  run_stumps<kChequer>(stage, batch);
  for (const HaarNode& node : stage.haar_nodes) {
    const auto term = [&](int rect, int i) {
      return node.multipliers[rect] * rect_sum(batch.windows[i], node.corners + 4 * rect);
    };
    Lanes values[kBatch] = {};
    for (int rect = 0; rect < node.rect_count; ++rect) {
      OCELLUS_UNROLL
      for (int i = 0; i < kBatch; ++i) values[i] += term(rect, i);
    }
    const Links links = node.links;
    const Factor slopes[2] = {node.slopes[0], node.slopes[1]};
    OCELLUS_UNROLL
    for (int i = 0; i < kBatch; ++i) {
      batch.losses[i] += branch(links, is_below(values[i], slopes[0], batch.deviations[i]),
                                is_below(-values[i], slopes[1], batch.deviations[i]), i, slots);
    }
  }
}

// Appends the bundle to `out` if any of the survivors is among its windows.
OCELLUS_INLINE Bundle* keep(Bundle bundle, unsigned survivors, Bundle* out) {
  bundle.alive &= survivors;
  *out = bundle;
  return out + (bundle.alive != 0);
}

// Like the next, this drops the bundles that have no survivor, and returns the end of the rest.
OCELLUS_APART Bundle* run_haar_stage(const QuantisedStage& stage, const Planes& planes, Bundle* first,
                                     Bundle* end, Slots& slots) {
  for (int i = 0; i < kBatch; ++i) end[i] = {end[-1].position, 0};
  const char* data = planes.data;
  const char* deviations = planes.deviations;
  Bundle* out = first;
  for (const Bundle* bundles = first; bundles < end; bundles += kBatch) {
    Batch batch = {};
    OCELLUS_UNROLL
    for (int i = 0; i < kBatch; ++i) {
      batch.windows[i] = data + bundles[i].position;
      batch.deviations[i] = load<Lanes>(deviations + bundles[i].position);
    }
    run_haar_nodes(stage, batch, slots);
    OCELLUS_UNROLL
    for (int i = 0; i < kBatch; ++i)
      out = keep(bundles[i], bits_below(batch.losses[i], stage.fatal_loss), out);
  }
  return out;
}

#if OCELLUS_SIMD

// The patterns, inverted.
OCELLUS_INLINE I16x8 lbp_patterns(const char* window, const int* rows, const int* columns) {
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
  // Averaging with a mask shifts one bit in from the top. Narrowing the masks first would be dear on ARM.
  const I16x8 centre = cell(1, 1);
  U16x8 bits = {};
  constexpr int kCellOfBit[] = {3, 6, 7, 8, 5, 2, 1, 0};
  OCELLUS_UNROLL
  for (const int index : kCellOfBit) bits = average(bits, as<U16x8>(cell(index / 3, index % 3) < centre));
  return as<I16x8>(bits >> 8);
}

// An LBP stage has few nodes, so its losses fit bytes, and one vector holds those of two bundles.
OCELLUS_APART Bundle* run_lbp_stage(const QuantisedStage& stage, const Planes& planes, Bundle* first,
                                    Bundle* end, Slots& slots) {
  *end = {end[-1].position, 0};
  const char* data = planes.data;
  Bundle* out = first;
  for (const Bundle* pair = first; pair < end; pair += 2) {
    const char* windows[2] = {data + pair[0].position, data + pair[1].position};
    U8x16 losses = {};
    for (const LbpNode& node : stage.lbp_nodes) {
      const LbpGrid grid = node.grid;
      const I16x8 low = settle(lbp_patterns(windows[0], grid.rows, grid.columns));
      const U8x16 patterns = narrow_unsigned(low, lbp_patterns(windows[1], grid.rows, grid.columns));
      const U8x16 index = as<U8x16>(as<U16x8>(patterns) >> 3) & 31;
      const U8x16 bytes = swizzle(node.patterns[0], index) | swizzle(node.patterns[1], index ^ 16);
      const auto right = as<Lanes>((bytes & swizzle(node.bits, patterns & 7)) == 0);
      const Lanes lost =
          node.is_stump ? right & node.links.losses[1] : branch(node.links, ~right, right, 0, slots);
      losses = add_saturate(losses, as<U8x16>(lost));
    }
    const unsigned failed = lane_bits(as<I8x16>(losses == kFatalByte));
    OCELLUS_UNROLL
    for (int i = 0; i < 2; ++i) out = keep(pair[i], ~failed >> kLanes * i, out);
  }
  return out;
}

#else

constexpr auto run_lbp_stage = run_haar_stage;

#endif

// Starts each bundle at a survivor, and gives it those of the next that it then covers. The bundles are in
// rising order of position, and none is empty or overlaps another. There is no branch here to mispredict.
Bundle* repack(Bundle* first, const Bundle* end) {
  Bundle* out = first;
  int start = first->position;
  unsigned kept = 0;
  for (const Bundle* bundle = first; bundle < end; ++bundle) {
    const auto [position, alive] = *bundle;
    const int gap = min(position - start, kLaneBytes * kLanes);
    const unsigned both = kept | alive << static_cast<unsigned>(gap) / kLaneBytes;
    *out = {start, both & ((1 << kLanes) - 1)};
    const unsigned rest = both >> kLanes;
    const int skipped = __builtin_ctz(rest | 1 << kLanes);
    const int moves = -static_cast<int>(rest != 0);
    out -= moves;
    start += moves & (position + kLaneBytes * kLanes - gap + kLaneBytes * skipped - start);
    kept = rest >> skipped | (both & ~moves);
  }
  *out = {start, kept};
  return out + 1;
}

}  // namespace

OCELLUS_COLD Prefilter::Prefilter(const Model& model, const Layout& integrals, int step)
    : layout(model, integrals, step),
      stages_(suits(model) ? quantise_stages(model, layout) : nullptr),
      slots_(allocate_zeros<Slots>(1)) {
  __builtin_memset(slots_->reached[kRootSlot], -1, sizeof slots_->reached[0]);
}

Bundle* Prefilter::run(const Planes& planes, Bundle* first, Bundle* end) const {
  const Model& model = planes.model;
  // Hidden, since the linker would inline a function that has one caller.
  const auto run_one = opaque(model.is_lbp ? run_lbp_stage : run_haar_stage);
  for (int index = 0; index < model.stage_count && first < end; ++index) {
    end = run_one(stages_[index], planes, first, end, *slots_);
    if (first < end) end = repack(first, end);
  }
  return end;
}

}  // namespace ocellus::cascade
