// A view of rows of bytes that lie `stride` apart: a whole image, or a region of one.
//
// Every image is followed by kImageSlack spare bytes, so rows need no scalar tail. A kernel may read that far
// past the end of any row, though what it finds there never affects a result. So any view can be a source.
// A kernel may also write that far past the end of a target's row, and therefore writes from top to bottom.
// So a target is a whole image, or has that much padding after each row.
#pragma once

#include <stdint.h>

#include "core/export.h"

namespace ocellus {

OCELLUS_SHARED constexpr int kImageSlack = 64;

OCELLUS_SHARED struct Image {
  uint8_t* data;
  int width;
  int height;
  int stride;

  uint8_t* row(int y) const { return data + y * stride; }
  // The rectangle must lie inside this view.
  Image region(int x, int y, int region_width, int region_height) const {
    return {row(y) + x, region_width, region_height, stride};
  }
};

// Uninitialised, with a stride equal to its width.
OCELLUS_EXPORT Image* new_image(int width, int height);

// Copies the rows from `first_row` to before `end_row` between views of one width.
OCELLUS_EXPORT void copy_rows(const Image& source, const Image& target, int first_row, int end_row);

constexpr int round_up(int value, int multiple) { return (value + multiple - 1) / multiple * multiple; }

}  // namespace ocellus
