// Slides a boosted cascade over one level of a pyramid, a band of rows at a time. A 16-bit
// prefilter discards nearly all windows before the exact evaluator sees them.
//
// Viola and Jones, "Rapid Object Detection using a Boosted Cascade of Simple Features", CVPR 2001.
// Tilted features: Lienhart and Maydt, "An Extended Set of Haar-like Features for Rapid Object Detection",
// ICIP 2002. LBP: Liao et al., "Learning Multi-scale Block Local Binary Patterns for Face Recognition", ICB
// 2007.
//
// OpenCV skips the window after one that it evaluates and that fails the first stage. So a window is skipped
// if an odd number of such failures come straight before it in its row.

#include <new>

#include "cascade/exact.h"
#include "cascade/prefilter.h"
#include "core/arena.h"
#include "core/scheduling.h"
#include "core/simd.h"

namespace ocellus::cascade {

// An accepted window: its corner in the level's pixels, and its score in the last stage.
OCELLUS_SHARED struct Hit {
  double x, y, score;
};

// A cascade with its rectangles turned into offsets. It holds no pixels, so one serves any number of scans.
struct BoundCascade {
  const Model& model;
  Layout layout;
  ExactEvaluator exact{model, layout};
  // For steps of one and of two pixels.
  Prefilter prefilters[2] = {Prefilter(model, layout, 1), Prefilter(model, layout, 2)};
};

namespace {

class Scanner {
 public:
  Scanner(const BoundCascade& cascade, const Image& level, int step)
      : cascade_(cascade),
        level_(level),
        step_(step),
        columns_((level.width - cascade.model.width) / step + 1) {}

  // Scans `rows` rows of windows, the first of which is `top` pixels down.
  void scan_band(int top, int rows, List<Hit>& hits) {
    const int height = (rows - 1) * step_ + cascade_.model.height;
    integrals_.compute(level_.region(0, top, level_.width, height));
    if (!Prefilter::suits(cascade_.model)) {
      for (int row = 0; row < rows; ++row) scan_row(row, top, hits);
      return;
    }
    planes_.compute(level_.width, height);
    for (int first = 0; first < columns_; first += kMaxColumns) {
      const Windows windows = {first, min(kMaxColumns, columns_ - first), rows};
      for (const Bundle& bundle : Span<Bundle>{bundles_, prefilter_.run(planes_, windows, bundles_)}) {
        for (unsigned alive = bundle.alive; alive; alive &= alive - 1) {
          const int index = bundle.position / kLaneBytes + __builtin_ctz(alive);
          confirm(index % planes_.layout.stride, index / planes_.layout.stride, top, hits);
        }
      }
    }
  }

 private:
  Verdict evaluate(int column, int row, int stages, double& score) const {
    return cascade_.exact.run(integrals_, {column * step_, row * step_}, stages, score);
  }

  void record(int column, int row, int top, double score, List<Hit>& hits) const {
    hits.push({static_cast<double>(column * step_), static_cast<double>(top + row * step_), score});
  }

  // Only an accepted window looks back, and the next one's look stops at it, so a row takes linear time.
  void confirm(int column, int row, int top, List<Hit>& hits) const {
    double score, unused;
    if (evaluate(column, row, cascade_.model.stage_count, score) != Verdict::kAccepted) return;
    int before = column;
    while (before > 0 && evaluate(before - 1, row, 1, unused) == Verdict::kFailedFirstStage) --before;
    if ((column - before) % 2 == 0) record(column, row, top, score, hits);
  }

  // Without a prefilter.
  void scan_row(int row, int top, List<Hit>& hits) const {
    for (int column = 0; column < columns_; ++column) {
      double score;
      const Verdict verdict = evaluate(column, row, cascade_.model.stage_count, score);
      if (verdict == Verdict::kAccepted) record(column, row, top, score, hits);
      if (verdict == Verdict::kFailedFirstStage) ++column;
    }
  }

  const BoundCascade& cascade_;
  const Image& level_;
  int step_;
  int columns_;
  Integrals integrals_{cascade_.model, cascade_.layout, step_};
  const Prefilter& prefilter_ = cascade_.prefilters[step_ - 1];
  Planes planes_{cascade_.model, prefilter_.layout, integrals_};
  Bundle* bundles_ =
      allocate_array<Bundle>(kMaxColumns / kLanes * cascade_.layout.rows + Prefilter::kSlack + 1) + 1;
};

}  // namespace

// Prepares a model for levels of up to this width. The model and its arrays must outlive the result.
OCELLUS_EXPORT OCELLUS_COLD BoundCascade* cascade_bind(const Model& model, int max_width) {
  return new (allocate_array<BoundCascade>(1)) BoundCascade{model, Layout(model, max_width)};
}

// Scans the rows of windows from `first_row` to before `end_row`, all of which fit the level. Windows are
// `step` (1 or 2) pixels apart. Hits come in no set order, and it may stop once it has over `max_hits`.
OCELLUS_EXPORT List<Hit>* cascade_scan(const BoundCascade& cascade, const Image& level, int step,
                                       int first_row, int end_row, int max_hits) {
  Scanner scanner(cascade, level, step);
  auto& hits = List<Hit>::create();
  const int band_rows = (cascade.layout.rows - cascade.model.height) / step + 1;
  for (int row = first_row; row < end_row && hits.count <= max_hits; row += band_rows) {
    scanner.scan_band(row * step, min(band_rows, end_row - row), hits);
  }
  return &hits;
}

}  // namespace ocellus::cascade
