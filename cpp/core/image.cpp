#include "core/image.h"

#include "core/arena.h"

namespace ocellus {

Image* new_image(int width, int height) {
  Image* image = allocate_array<Image>(1);
  *image = {allocate_array<uint8_t>(static_cast<uint64_t>(width) * height + kImageSlack), width, height,
            width};
  return image;
}

void copy_rows(const Image& source, const Image& target, int first_row, int end_row) {
  for (int y = first_row; y < end_row; ++y) __builtin_memcpy(target.row(y), source.row(y), source.width);
}

}  // namespace ocellus
