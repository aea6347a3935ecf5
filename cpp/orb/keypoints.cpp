// Which of a level's FAST corners become ORB keypoints.

#include "core/scheduling.h"
#include "core/simd.h"
#include "fast/fast.h"
#include "orb/harris.h"
#include "orb/orb.h"

namespace ocellus {
namespace {

// The unmasked corners, with their FAST scores.
OCELLUS_APART Keypoints find_corners(const OrbLevel& level, int threshold) {
  const List<Corner>& corners = *fast_corners(*level.image, threshold, true, kEdge, 0, level.image->height);
  Keypoints found{allocate_array<Keypoint>(corners.count), 0};
  for (int i = 0; i < corners.count; ++i) {
    const auto [x, y, score, unused] = corners.items[i];
    found.items[found.count] = {x, y, static_cast<float>(score)};
    found.count += level.mask == nullptr || level.mask->row(y)[x] != 0;
  }
  return found;
}

OCELLUS_APART void score_by_harris(const Image& image, Keypoints keypoints) {
  for (Keypoint& point : keypoints) {
    point.score = opencv_harris(image.row(point.y) + point.x, image.stride, 7, 0.04F);
  }
}

// An unsigned number that sorts as the score does.
OCELLUS_INLINE uint32_t sort_key(float score) {
  const auto bits = as<uint32_t>(score);
  return score < 0 ? ~bits : bits | 0x80000000;
}

// Keeps the `count` best and all that tie with the last of them, whose score it returns. Where there are
// fewer than `count`, all stay and it returns zero.
OCELLUS_APART float retain_best(Keypoints& keypoints, int count) {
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

}  // namespace

Keypoints strongest_keypoints(const OrbLevel& level, int threshold, int& hint) {
  // A corner is never suppressed by a weaker one, so a higher threshold that leaves enough corners leaves
  // the same best ones, and FAST is far quicker at it.
  const int wanted = 2 * level.quota;
  Keypoints keypoints;
  for (int trial = max(hint, threshold);; trial = max(trial * 5 / 8, threshold)) {
    keypoints = find_corners(level, trial);
    if (keypoints.count >= wanted || trial == threshold) break;
  }
  hint = static_cast<int>(retain_best(keypoints, wanted)) * 15 / 16;
  score_by_harris(*level.image, keypoints);
  retain_best(keypoints, level.quota);
  return keypoints;
}

// A grid has a cell for every two of the quota. In each round, every cell gives up its best remaining corner;
// the last round takes only the best of those. There are no more rounds than a cell has corners, which keeps
// the work linear in the area.
__attribute__((minsize)) Keypoints spread_keypoints(const OrbLevel& level, int threshold) {
  const Keypoints all = find_corners(level, threshold);
  score_by_harris(*level.image, all);
  if (all.count <= level.quota) return all;

  const ScratchScope scope;
  const int width = level.image->width - 2 * kEdge;
  const int height = level.image->height - 2 * kEdge;
  const int side = static_cast<int>(__builtin_sqrt(2.0 * width * height / level.quota)) + 1;
  const int columns = (width + side - 1) / side;
  const int rows = (height + side - 1) / side;
  const auto cell_of = [=](const Keypoint& point) {
    return (point.y - kEdge) * rows / height * columns + (point.x - kEdge) * columns / width;
  };

  auto* is_taken = allocate_zeros<bool>(all.count);
  for (int room = level.quota; room > 0;) {
    const ScratchScope round;
    auto* best = allocate_zeros<const Keypoint*>(columns * rows);
    for (const Keypoint& point : all) {
      if (is_taken[&point - all.items]) continue;
      const Keypoint*& holder = best[cell_of(point)];
      if (holder == nullptr || point.score > holder->score) holder = &point;
    }

    Keypoints offered{allocate_array<Keypoint>(columns * rows), 0};
    for (int cell = 0; cell < columns * rows; ++cell) {
      if (best[cell] != nullptr) offered.items[offered.count++] = *best[cell];
    }
    const float least = offered.count > room ? retain_best(offered, room) : -__builtin_inff();
    int ties = room;
    for (const Keypoint& point : offered) ties -= point.score > least;
    for (const Keypoint& point : all) {
      if (best[cell_of(point)] != &point || point.score < least) continue;
      if (point.score == least && ties-- <= 0) continue;
      is_taken[&point - all.items] = true;
      --room;
    }
  }

  int kept = 0;
  for (int i = 0; i < all.count; ++i) {
    if (is_taken[i]) all.items[kept++] = all.items[i];
  }
  return {all.items, kept};
}

}  // namespace ocellus
