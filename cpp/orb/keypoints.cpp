// The steps that choose which of a level's FAST corners become ORB keypoints.

#include "core/scheduling.h"
#include "core/simd.h"
#include "fast/fast.h"
#include "orb/harris.h"
#include "orb/orb.h"

namespace ocellus {
namespace {

// An unsigned number that sorts as the score does.
OCELLUS_INLINE uint32_t sort_key(float score) {
  const auto bits = as<uint32_t>(score);
  return score < 0 ? ~bits : bits | 0x80000000;
}

}  // namespace

// Adds the corners in a range of rows, with their FAST scores, to `found`, or to a new list if that is null.
// `mask` is null, or an image of the same size that is 255 where keypoints may lie.
OCELLUS_EXPORT List<Keypoint>* orb_find(List<Keypoint>* found, const Image& image, const Image* mask,
                                        int threshold, int first_row, int end_row) {
  if (found == nullptr) found = &List<Keypoint>::create();
  const List<Corner>& corners = *fast_corners(image, threshold, true, kEdge, first_row, end_row);
  Keypoint* next = found->reserve(corners.count);
  for (int i = 0; i < corners.count; ++i) {
    const auto [x, y, score, unused] = corners.items[i];
    *next = {x, y, static_cast<float>(score)};
    next += mask == nullptr || mask->row(y)[x] != 0;
  }
  found->count = static_cast<int>(next - found->items);
  return found;
}

// Replaces the scores of a range of the keypoints with Harris responses.
OCELLUS_EXPORT void orb_score(const Image& image, const Keypoints& keypoints, int first, int end) {
  for (Keypoint& point : keypoints.range(first, end)) {
    point.score = opencv_harris(image.row(point.y) + point.x, image.stride, 7, 0.04F);
  }
}

// Keeps the `count` best and all that tie with the last of them, whose score it returns. Where there are
// fewer than `count`, all stay and it returns zero.
OCELLUS_EXPORT OCELLUS_APART float orb_retain_best(Keypoints& keypoints, int count) {
  if (keypoints.count < count) return 0;
  const ScratchScope scope;
  auto* tied = allocate_array<float>(keypoints.count);
  int tied_count = 0;
  for (const Keypoint& point : keypoints) tied[tied_count++] = point.score;

  // A radix selection, from the top byte down: linear, whatever the scores.
  for (int shift = 24; shift >= 0; shift -= 8) {
    const auto digit = [shift](float score) { return sort_key(score) >> shift & 255; };
    int histogram[256] = {};
    for (int i = 0; i < tied_count; ++i) ++histogram[digit(tied[i])];
    uint32_t cut = 255;
    while (histogram[cut] < count) count -= histogram[cut--];
    int kept = 0;
    for (int i = 0; i < tied_count; ++i) {
      const float score = tied[i];
      tied[kept] = score;
      kept += digit(score) == cut;
    }
    tied_count = kept;
  }

  const float last = tied[0];
  int kept = 0;
  for (const Keypoint point : keypoints) {
    keypoints.items[kept] = point;
    kept += point.score >= last;
  }
  keypoints.count = kept;
  return last;
}

// One round of dealing `quota` keypoints evenly over a grid that has a cell for every two. Every cell gives
// up its best remaining corner; the last round takes only the best of those, and drops the corners not taken.
// Returns the `room` that is left. There are no more rounds than a cell has corners, which keeps the work
// linear in the area.
OCELLUS_EXPORT OCELLUS_COLD int orb_spread(const Image& image, Keypoints& keypoints, bool* is_taken,
                                           int quota, int room) {
  const ScratchScope scope;
  const Keypoints all = keypoints;
  const int width = image.width - 2 * kEdge;
  const int height = image.height - 2 * kEdge;
  const int side = static_cast<int>(__builtin_sqrt(2.0 * width * height / quota)) + 1;
  const int columns = (width + side - 1) / side;
  const int rows = (height + side - 1) / side;
  const auto cell_of = [=](const Keypoint& point) {
    return (point.y - kEdge) * rows / height * columns + (point.x - kEdge) * columns / width;
  };

  auto* best = allocate_zeros<const Keypoint*>(columns * rows);
  for (const Keypoint& point : all) {
    if (is_taken[&point - all.items]) continue;
    const Keypoint*& holder = best[cell_of(point)];
    if (holder == nullptr || point.score > holder->score) holder = &point;
  }

  // Ties go to the earliest, so the offers are put back in raster order.
  auto* is_offered = allocate_zeros<bool>(all.count);
  Keypoints offered{allocate_array<Keypoint>(columns * rows), 0};
  for (int cell = 0; cell < columns * rows; ++cell) {
    if (best[cell] == nullptr) continue;
    offered.items[offered.count++] = *best[cell];
    is_offered[best[cell] - all.items] = true;
  }
  const float least = offered.count > room ? orb_retain_best(offered, room) : -__builtin_inff();
  int ties = room;
  for (const Keypoint& point : offered) ties -= point.score > least;
  for (int i = 0; i < all.count; ++i) {
    if (!is_offered[i] || all.items[i].score < least) continue;
    if (all.items[i].score == least && ties-- <= 0) continue;
    is_taken[i] = true;
    --room;
  }
  if (room > 0) return room;

  keypoints.count = 0;
  for (int i = 0; i < all.count; ++i) {
    if (is_taken[i]) all.items[keypoints.count++] = all.items[i];
  }
  return 0;
}

}  // namespace ocellus
