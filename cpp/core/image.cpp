#include "core/image.h"

#include "core/arena.h"

namespace ocellus {

Image* new_image(int width, int height) {
  Image* image = allocate_array<Image>(1);
  *image = {allocate_array<uint8_t>(static_cast<uint64_t>(width) * height + kImageSlack), width, height,
            width};
  return image;
}

}  // namespace ocellus
