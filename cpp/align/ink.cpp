// Compares the print of a template's patch with the ink in an image's.
//
// A sample's darkness is the share of the paper's light that it takes, 1 - grey / paper, which a shadow does
// not change. The paper is the lightest sample, and at least 1.

#include "image/samples/correlation.h"

namespace ocellus {

OCELLUS_SHARED struct InkComparison {
  // The darkness of the template's darkest sample.
  double darkest;
  // The factor that best turns the template's darkness into the image's.
  double gain;
  // The share of the print that the image lacks, with each sample weighted by its darkness.
  double lost;
};

namespace {

double lightest(const float* greys, int count) {
  float most = 1;
  for (int i = 0; i < count; ++i) most = max(most, greys[i]);
  return most;
}

}  // namespace

// `nearby` is another patch of the image, which shows the paper if a blot covers all of `found`. A sample
// starts to count as lost when it is under half as dark as `expected_gain` predicts.
OCELLUS_EXPORT void align_compare_ink(const float* printed, const float* found, const float* nearby,
                                      int count, double expected_gain, InkComparison& result) {
  const double printed_paper = lightest(printed, count);
  const double found_paper = max(lightest(found, count), lightest(nearby, count));
  CorrelationSums sums = {};
  double darkest = 0, lost = 0;
  for (int i = 0; i < count; ++i) {
    const double print = 1 - printed[i] / printed_paper, ink = 1 - found[i] / found_paper;
    add_pair(sums, print, ink);
    darkest = max(darkest, print);
    lost += print * max(print - 2 * ink / expected_gain, 0.0);
  }
  result = {darkest, sums.ab / sums.aa, lost / sums.aa};
}

}  // namespace ocellus
