// OpenCV's verdict on one window, rounding for rounding.
#pragma once

#include "cascade/integrals.h"

namespace ocellus::cascade {

enum class Verdict { kAccepted, kFailedFirstStage, kRejected };

class Judge {
 public:
  Judge(const Model& model, const Integrals& integrals);

  // Runs the first `stages` on the window at this word of the integrals. `score` gets the last one's sum.
  Verdict run(int window, int stages, double& score) const;

 private:
  struct Node;
  struct Stage;

  const Model& model_;
  const Integrals& integrals_;
  Node* nodes_;
  Stage* stages_;
};

}  // namespace ocellus::cascade
