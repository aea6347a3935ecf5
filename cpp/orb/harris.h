#pragma once

#include <stdint.h>

namespace ocellus {

// The response of OpenCV's ORB for a square block of 1 to 45 pixels a side. `centre` is the block's pixel
// (block / 2, block / 2), in an image of this stride that holds the block and one more pixel all round.
float opencv_harris(const uint8_t* centre, int stride, int block, float k);

}  // namespace ocellus
