// Erosion and dilation by a rectangle of any size in the same time, after van Herk (1992) and Gil and Werman
// (1993). A line is cut into blocks as long as the window. Any window is then the end of one block and the
// start of the next, whose extremes are running ones. The rectangle is clipped to the image.

#include "core/arena.h"
#include "core/image.h"
#include "image/morphology/fold.h"

namespace ocellus {
namespace {

// Leaves in `line` the extreme from each vector to the end of its block, and in `starts` that from its start.
template <bool kIsDilation>
void scan_blocks(uint8_t* line, int length, int block, uint8_t* starts) {
  for (int begin = 0; begin < length; begin += block) {
    const int last = min(begin + block, round_up(length, kPackedPixels)) - kPackedPixels;
    auto forward = load<Packed>(line + begin);
    for (int x = begin; x <= last; x += kPackedPixels) {
      forward = extreme<kIsDilation>(forward, load<Packed>(line + x));
      store(starts + x, forward);
    }
    auto backward = load<Packed>(line + last);
    for (int x = last; x >= begin; x -= kPackedPixels) {
      backward = extreme<kIsDilation>(backward, load<Packed>(line + x));
      store(line + x, backward);
    }
  }
}

// to[x] becomes the extreme of `window` pixels from line[x] on. It changes `line`.
void slide_across(bool is_dilation, uint8_t* line, int window, uint8_t* spare, uint8_t* to, int width) {
  // How many pixels each place of the line stands for. Blocks are of whole vectors, so first it grows to one.
  int covered = 1;
  const auto length = [&] { return width + window - covered; };
  while (covered < kPackedPixels && 4 * covered <= window) {
    const int step = covered;
    covered *= 4;
    fold(is_dilation, line, line + step, step, 3, line, length());
  }
  if (window > 6 * covered) {
    const int block = window / kPackedPixels * kPackedPixels;
    (is_dilation ? scan_blocks<true> : scan_blocks<false>)(line, length(), block, spare);
    covered = block;
    fold(is_dilation, line, spare + block - kPackedPixels, 0, 1, line, length());
  }
  fold(is_dilation, line + window - covered, line, covered, (window - 1) / covered, to, width);
}

}  // namespace

// Writes the target's rows from `first_row` to before `end_row`. The rectangle reaches so many pixels each
// way from its anchor.
OCELLUS_EXPORT void rectangle_morphology(const Image& source, const Image& target, int left, int right,
                                         int up, int down, bool is_dilation, int first_row, int end_row) {
  const ScratchScope scratch;
  const int width = source.width;
  const int last_row = source.height - 1;
  const int margin = round_up(max(left, right) + kImageSlack, 16);
  const int room = round_up(width + kImageSlack, 16);
  const int block = min(up + down + 1, end_row - first_row);
  uint8_t* line = allocate_array<uint8_t>(room + 2 * margin) + margin;
  auto* spare = allocate_array<uint8_t>(room + 2 * margin);
  auto* below = allocate_array<uint8_t>(room);
  auto* above = allocate_array<uint8_t>(block * room);
  const auto row = [&](int y) { return source.row(clamp(y, 0, last_row)); };

  for (int top = first_row; top < end_row; top += block) {
    // Every window of these rows has the row `shared`. Row i of `above` is the extreme of window i down to
    // there.
    const int count = min(block, end_row - top);
    const int shared = top + count - 1 - up;
    const uint8_t* so_far = row(shared);
    for (int i = count - 1; i >= 0; --i) {
      fold(is_dilation, so_far, row(top + i - up), 0, 1, above + i * room, width);
      so_far = above + i * room;
    }
    const int start = max(shared, 0);
    fold(is_dilation, row(start), row(start), source.stride, min(top + down, last_row) - start + 1, below,
         width);
    for (int i = 0; i < count; ++i) {
      fold(is_dilation, below, row(top + i + down), 0, 1, below, width);
      fold(is_dilation, below, above + i * room, 0, 1, line, width);
      pad_row(is_dilation, line, width, left, right);
      slide_across(is_dilation, line - left, left + right + 1, spare, target.row(top + i), width);
    }
  }
}

}  // namespace ocellus
