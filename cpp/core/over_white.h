#pragma once

#include <stdint.h>

namespace ocellus {

// An RGBA pixel as it is displayed on white: each channel becomes 255 - round((255 - c) * alpha / 255).
inline uint32_t over_white(uint32_t pixel) {
  const uint32_t alpha = pixel >> 24;
  // Two channels at a time; adding the high byte turns a division by 256 into one by 255.
  const auto scale = [alpha](uint32_t pair) {
    const uint32_t product = (pair & 0xFF00FF) * alpha + 0x800080;
    return (product + (product >> 8 & 0xFF00FF)) >> 8 & 0xFF00FF;
  };
  return ~(scale(~pixel) | scale(~pixel >> 8 & 255) << 8);
}

}  // namespace ocellus
