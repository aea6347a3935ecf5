// The prefilter's stages of LBP nodes. They need a table look-up for each lane, which only SIMD has.
#pragma once

#include "cascade/prefilter.h"

namespace ocellus::cascade {

#if OCELLUS_SIMD

// Replaces the bundles by those of their survivors, and returns their end.
Bundle* run_lbp_stage(const QuantisedStage& stage, const Planes& planes, Bundle* first, Bundle* end,
                      Slots& slots);

bool has_only_stumps(const QuantisedStage& stage);

// Takes all windows through a stage of stumps, lists the survivors, and returns their end.
Bundle* sweep_lbp_stage(const QuantisedStage& stage, const Planes& planes, Windows windows, Bundle* list);

#endif

}  // namespace ocellus::cascade
