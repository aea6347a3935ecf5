// The exact evaluator: OpenCV's verdict on one window, rounding for rounding.
#pragma once

#include "cascade/integrals.h"

namespace ocellus::cascade {

enum class Verdict { kAccepted, kFailedFirstStage, kRejected };

// A cascade whose rectangles have been turned into offsets for one layout of the integral images.
class ExactEvaluator {
 public:
  ExactEvaluator(const Model& model, const Layout& layout);

  // Runs the first `stages` on the window at this pixel of the band. `score` gets the last one's sum.
  Verdict run(const Integrals& integrals, Point window, int stages, double& score) const;

 private:
  struct Node;
  struct Stage;

  const Model& model_;
  Node* nodes_;
  Stage* stages_;
};

}  // namespace ocellus::cascade
