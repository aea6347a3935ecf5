// Where an image looks as a template predicts, by normalised cross-correlation in the cells of a grid (Lewis,
// "Fast Normalized Cross-Correlation", Vision Interface 1995).
//
// a is the template's prediction, which is NaN where there is none. b is the image, in the template's grey
// levels. a' and b' are a and b less their means in the cell.
#pragma once

#include "core/export.h"

namespace ocellus {

// A cell has full weight from this variance on, in the template's grey levels.
constexpr float kFullVariance = 14 * 14;
// A cell is wrong below the first correlation, and right above the second.
constexpr float kWrong = 0.55F, kRight = 0.85F;

OCELLUS_SHARED struct CellMeasures {
  float pixels;
  // In place, and at its best where a bend is allowed for.
  float in_place, correlation;
  // From 0 to 1: how much detail the template has here, how much the image has, and the more of the two.
  float template_contrast, image_contrast, contrast;
  // From 0 to `contrast`: how much of that detail differs.
  float wrongness;
  // The mean of b - a.
  float lightness;
  // From 0 to 1: the variance of b, as a share of that of a.
  float strength;

  // The rest are means that only a close look takes. They tell other print from blur, a bend or odd light.
  // Of max(0, -a'b'), divided by the two standard deviations.
  float opposed;
  // The lesser of two shares: of the pixels where a' is above `reversal` and b' below its negative, and of
  // those where it is the other way round. Thin print on a cover gives only one kind.
  float reversed;
  // Of the square of max(0, a - b). Glare adds nothing to it.
  float darkened;
};

}  // namespace ocellus
