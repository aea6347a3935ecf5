// Runs stage after stage over a list of bundles, and packs the survivors into fewer bundles after each.
// Corners wrap modulo 2^16, but quantise.cpp admits only values that fit. Haar losses sum to under 2^15.

#include "cascade/prefilter.h"

#include "cascade/lbp.h"
#include "cascade/stage.h"
#include "core/arena.h"
#include "core/scheduling.h"
#include "core/simd.h"

namespace ocellus::cascade {

// Bundles that are evaluated together, and so share the loads of a Haar node.
constexpr int kBatch = OCELLUS_SIMD ? 3 : 4;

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
    const Factor slope = copy.factors.get<1>(), loss = copy.factors.get<2>();
    OCELLUS_UNROLL
    for (int i = 0; i < kBatch; ++i) {
      const auto at = [&](int corner) { return load<Lanes>(batch.windows[i] + corners[corner]); };
      const Lanes value = shape_value<kShape>(at, copy.factors.get<0>());
      batch.losses[i] += where(is_below(value, slope, batch.deviations[i]), loss);
      if (i + 1 < kBatch) settle(batch.losses[i]);
    }
  }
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

// Replaces the bundles by those of their survivors, and returns their end.
OCELLUS_APART Bundle* run_haar_stage(const QuantisedStage& stage, const Planes& planes, Bundle* first,
                                     Bundle* end, Slots& slots) {
  for (int i = 0; i < kBatch; ++i) end[i] = {end[-1].position, 0};
  const char* data = planes.data;
  const char* deviations = planes.deviations;
  Packer packer(first);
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
      packer.add(bundles[i].position, bundles[i].alive & bits_below(batch.losses[i], stage.fatal_loss));
  }
  return packer.finish();
}

}  // namespace

OCELLUS_COLD Prefilter::Prefilter(const Model& model, const Layout& integrals, int step)
    : layout(model, integrals, step),
      stages_(suits(model) ? quantise_stages(model, layout) : nullptr),
      slots_(allocate_zeros<Slots>(1)) {
  __builtin_memset(slots_->reached[kRootSlot], -1, sizeof slots_->reached[0]);
}

Bundle* Prefilter::run(const Planes& planes, const Windows& windows, Bundle* list) const {
  const Model& model = planes.model;
  Bundle* end = list;
  int index = 0;
#if OCELLUS_SIMD
  // Hidden, since the linker would inline a function that has one caller.
  const auto run_one = opaque(model.is_lbp ? run_lbp_stage : run_haar_stage);
  if (model.is_lbp && has_only_stumps(stages_[0]))
    end = sweep_lbp_stage(stages_[index++], planes, windows, list);
#else
  const auto run_one = opaque(&run_haar_stage);
#endif
  for (int row = 0; index == 0 && row < windows.rows; ++row)
    end = planes.start_row(row, windows.first_column, windows.columns, end);
  for (; index < model.stage_count && list < end; ++index)
    end = run_one(stages_[index], planes, list, end, *slots_);
  return end;
}

}  // namespace ocellus::cascade
