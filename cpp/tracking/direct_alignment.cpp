// Refines the homography of a small target from all its pixels at once, by Gauss-Newton on their grey levels
// (Baker and Matthews, "Lucas-Kanade 20 Years On: A Unifying Framework", IJCV 2004).
//
// The tilt of a target 50 pixels wide rests on hundredths of a pixel. Patches miss by more than that, and
// always the same way, because a camera does not blur as the target's pyramid does. Here the camera is fitted
// too: its blur, its gamma, its tone curve and its sharpening, and a gradient of the light.
//
// The products of a row of pixels are summed in single precision, and the rows in double.

#include "core/arena.h"
#include "core/scheduling.h"
#include "geometry/least_squares.h"
#include "image/samples/correlation.h"
#include "tracking/map_error.h"
#include "tracking/prediction.h"

namespace ocellus::tracking {

OCELLUS_SHARED struct DirectFit {
  // From the target's source to the frame's.
  double homography[9];
  // A MapError, in the frame's source.
  double error[73];
  // See prediction.h. A fit starts from those of the frame before.
  double optics[6];
};
static_assert(sizeof DirectFit::error == sizeof(MapError));

namespace {

// An equation has the homography's terms, then those of the light and of sharpening, which end with the gain,
// then those of the optics, and last what they should add up to.
constexpr int kBias = 10, kGain = 16, kTerms = kGain + 1 + kOptics, kColumns = kTerms + 1;

// A first fit starts from these, and takes all of its steps.
constexpr double kUsualOptics[kOptics] = {0, 0.2, 1, 0, 0, 0};
constexpr int kMaxSteps = 4;
// In pixels. Later fits end with a step shorter than the first. One longer than the second would pass for
// blur.
constexpr double kSettled = 0.1, kMaxFocusedStep = 0.5;
// Some terms can be all but alike, as in a drawing of two grey levels. The first weight shortens the steps of
// the optics, and the second keeps every term small.
constexpr double kDamping = 50, kRidge = 1e-5;
// Neighbours share their errors, so this many pixels count as one independent observation.
constexpr double kPixelsPerObservation = 9;
// No prediction is better than the rounding of grey levels allows.
constexpr double kMinVariance = 1.0 / 12;
// After the first step, a pixel that is off by this many standard deviations is left out.
constexpr double kMaxResidual = 5;
// Equations start where a pixel's nearest neighbours are clear of the background too.
constexpr float kRim = kTinted + 1 / kSampleSpacing;

using Equation = float[kColumns];
using Products = double[kColumns][kColumns];

// The pixels that have a part: every `step`th of every `step`th row, in the cells that are right.
struct Choice {
  const CellGrid& grid;
  const bool* is_right;
  int step;

  bool has(int x, int y) const {
    const auto at = place_in<float>(grid, x, y);
    return at.column >= 0 && at.row >= 0 && at.column < grid.columns && at.row < grid.rows &&
           is_right[whole(at.row) * grid.columns + whole(at.column)];
  }
};

// The last step's coefficients, and how far from them a pixel may be.
struct Step {
  float fit[kTerms], limit;
};

// Adds to the lower triangle, in tiles of 4 x 4 that stay in registers.
OCELLUS_APART void add_equations(const Equation* equations, int count, Products& products) {
  for (int i = 0; i < kColumns; i += 4) {
    for (int j = 0; j <= i; j += 4) {
      F32x4 tile[4] = {};
      for (const Equation* terms = equations; terms < equations + count; ++terms) {
        OCELLUS_UNROLL
        for (int k = 0; k < 4; ++k) tile[k] += (*terms)[i + k] * load<F32x4>(*terms + j);
      }
      OCELLUS_UNROLL
      for (int k = 0; k < 4; ++k) {
        using F64x4 = double __attribute__((vector_size(32)));
        double* sums = &products[i + k][j];
        store(sums, load<F64x4>(sums) + __builtin_convertvector(tile[k], F64x4));
      }
    }
  }
}

// Returns how many pixels had a part. The homography's terms move the pixels, measured from the middle of
// `image` with its width as the unit.
OCELLUS_APART int add_pixels(const Image& image, const Prediction& prediction, const Choice& choice,
                             const Step& last, Products& products) {
  const ScratchScope scope;
  const int width = image.width, height = image.height, down = prediction.stride();
  auto* equations = allocate_array<Equation>(width);
  int total = 0;
  for (int row = 2; row < height - 2; row += choice.step) {
    int count = 0;
    for (int column = 2; column < width - 2; column += choice.step) {
      const auto at = [&](int plane) { return prediction.row(plane, row) + column; };
      if (!(*at(Prediction::kInset) > kRim && choice.has(column, row))) continue;
      const float *predicted = at(Prediction::kPredicted), *observed = at(Prediction::kObserved);
      // The frame's own slopes have the camera's gain and sharpening in them already.
      const auto slope = [=](int step) {
        return (8 * (observed[step] - observed[-step]) - observed[2 * step] + observed[-2 * step]) / 12;
      };
      const auto bend = [=](int step) { return predicted[step] + predicted[-step] - 2 * *predicted; };
      const float x = (column - width / 2.F) / width, y = (row - height / 2.F) / width;
      const float along_x = slope(1) * width, along_y = slope(down) * width;
      const float outward = -along_x * x - along_y * y, grey = *predicted + kMidGrey;
      const float terms[kGain + 1] = {along_x * x, along_x * y, along_x, along_y * x, along_y * y, along_y,
                                      outward * x, outward * y,
                                      // The light's slopes and bias, and then sharpening and smear.
                                      grey * x, grey * y, 1, bend(1), bend(down), bend(down + 1),
                                      bend(down - 1), bend(2) + bend(2 * down), *predicted};
      float* equation = equations[count];
      float residual = equation[kTerms] = *observed - *predicted;
      OCELLUS_UNROLL
      for (int i = 0; i < kTerms; ++i) {
        equation[i] = i <= kGain ? terms[i] : *at(i - kGain);
        if (i >= kMotions && i <= kGain) residual -= terms[i] * last.fit[i];
      }
      count += abs(residual) < last.limit;
    }
    if (count > 0) add_equations(equations, count, products);
    total += count;
  }
  return total;
}

// Leaves the coefficients in the last column, and the inverse of the equations before it.
OCELLUS_COLD void solve(Products& products, int count) {
  for (int i = 0; i < kTerms; ++i) products[i][i] += kRidge * (products[i][i] + count);
  for (int i = kGain + 1; i < kTerms; ++i) products[i][i] += kDamping;
  for (int i = 0; i < kColumns; ++i) {
    for (int j = 0; j < i; ++j) products[j][i] = products[i][j];
  }
  double pivots[kTerms];
  least_squares_sweep(products[0], kColumns, kColumns, kTerms, pivots);
}

}  // namespace

// `image` is the part of the frame around the target, which `to_source` maps to the frame's source, and
// `grid` to its cells. It says whether there were enough pixels. `is_first` means that `fit` has no optics
// yet.
OCELLUS_EXPORT OCELLUS_COLD bool tracking_align_directly(const Image& image, const Matrix& to_source,
                                                         const BlurredTemplate& target, const CellGrid& grid,
                                                         const bool* is_right, int step, bool is_first,
                                                         DirectFit& fit) {
  const ScratchScope scope;
  const double width = image.width;
  const Matrix from_local = to_source * Matrix{width, 0, width / 2, 0, width, image.height / 2.0, 0, 0, 1};
  MapError error = {inverse(from_local), {}};
  auto homography = load<Matrix>(fit.homography);
  if (is_first) __builtin_memcpy(fit.optics, kUsualOptics, sizeof fit.optics);
  Prediction prediction(image);
  Step last = {{}, __builtin_inff()};

  for (int steps = 0; steps < kMaxSteps; ++steps) {
    prediction.update(target, inverse(homography * load<Matrix>(target.to_source)) * to_source, fit.optics,
                      1 + last.fit[kGain], last.fit[kBias]);
    Products products = {};
    const int count = add_pixels(image, prediction, {grid, is_right, step}, last, products);
    if (count <= kTerms) return false;
    solve(products, count);

    const double variance = max(kMinVariance, products[kTerms][kTerms] / (count - kTerms));
    for (int i = 0; i < kTerms; ++i) last.fit[i] = static_cast<float>(products[i][kTerms]);
    last.limit = static_cast<float>(kMaxResidual * __builtin_sqrt(variance));
    Matrix correction = kIdentity;
    double squares = 0;
    for (int i = 0; i < kMotions; ++i) {
      correction.entries[i] -= last.fit[i];
      squares += last.fit[i] * last.fit[i];
      for (int j = 0; j < kMotions; ++j)
        error.covariance[i][j] = products[i][j] * variance * kPixelsPerObservation / (step * step);
    }
    homography = from_local * correction * error.to_local * homography;

    // About how far that moves the corners.
    const double move = width * __builtin_sqrt(squares) / 4;
    if (move < kMaxFocusedStep) {
      for (int i = 0; i < kOptics; ++i) fit.optics[i] += last.fit[kGain + 1 + i] / (1 + last.fit[kGain]);
    }
    if (!is_first && move < kSettled * step) break;
  }
  store(fit.homography, homography);
  store(fit.error, error);
  return true;
}

}  // namespace ocellus::tracking
