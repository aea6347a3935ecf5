// The squares of an image that are matched with a template.
#pragma once

#include "core/export.h"

namespace ocellus {

OCELLUS_SHARED constexpr int kPatchSide = 16;

}  // namespace ocellus
