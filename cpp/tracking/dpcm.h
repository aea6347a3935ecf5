#pragma once

#include "core/image.h"

namespace ocellus {

// `codes` is zero, and has a byte for every two pixels. The image becomes what the codes will give.
void compress(const Image& image, uint8_t* codes);

void expand(const uint8_t* codes, const Image& image);

}  // namespace ocellus
