// What lies outside an image.
#pragma once

#include "core/export.h"

namespace ocellus {

OCELLUS_SHARED enum class Border : int { kReflect, kReplicate, kConstant };

// The index that stands for `index` in a line of `length` pixels, or -1 for the constant.
inline int border_index(int index, int length, Border border) {
  if (index >= 0 && index < length) return index;
  if (border == Border::kConstant) return -1;
  if (border == Border::kReplicate || length == 1) return index < 0 ? 0 : length - 1;
  // Reflect-101, which bounces more than once in a short line.
  const int period = 2 * (length - 1);
  const int phase = (index < 0 ? -index : index) % period;
  return phase < length ? phase : period - phase;
}

}  // namespace ocellus
