// Matches points that all look alike by their places alone. A point and one of its nearest, in each picture,
// fix a similarity, and every point that it puts on one of the other picture's votes for it: Huttenlocher and
// Ullman, "Recognizing Solid Objects by Alignment with an Image", IJCV 1990. Of similarities with equal
// votes, the first wins.

#include "core/arena.h"
#include "core/simd.h"
#include "fast/fast.h"

namespace ocellus {

// A constellation has at most so many of the strongest corners.
OCELLUS_SHARED constexpr int kMaxStars = 30;

namespace {

// Each is paired with so many of its nearest.
constexpr int kNeighbours = 3;
constexpr float kMaxZoom = 1.5;

// A point, a step or a similarity.
struct Complex {
  float x, y;

  Complex operator+(Complex other) const { return {x + other.x, y + other.y}; }
  Complex operator-(Complex other) const { return {x - other.x, y - other.y}; }
  Complex operator*(Complex other) const { return {x * other.x - y * other.y, x * other.y + y * other.x}; }
  Complex operator/(Complex other) const {
    return *this * Complex{other.x / other.norm(), -other.y / other.norm()};
  }
  // The square of its length.
  float norm() const { return x * x + y * y; }
};

struct Constellation {
  struct Edge {
    Complex start, step;
  };

  Complex stars[kMaxStars];
  Edge edges[kMaxStars * kNeighbours];
  int star_count = 0, edge_count = 0;

  __attribute__((noinline)) Constellation(const Corner* corners, int count, float spacing) {
    for (int i = 0; i < count && star_count < kMaxStars; ++i) {
      const Complex star = {static_cast<float>(corners[i].x), static_cast<float>(corners[i].y)};
      if (!star_near(star, spacing)) stars[star_count++] = star;
    }
    for (int i = 0; i < star_count; ++i) {
      for (int j = 0; j < star_count; ++j) {
        const Complex step = stars[j] - stars[i];
        int nearer = 0;
        for (int k = 0; k < star_count; ++k) {
          const float norm = (stars[k] - stars[i]).norm();
          nearer += norm < step.norm() || (norm == step.norm() && k < j);
        }
        // The star itself is its own nearest.
        if (nearer >= 1 && nearer <= kNeighbours) edges[edge_count++] = {stars[i], step};
      }
    }
  }

  // The first that is closer than `distance`, or null.
  const Complex* star_near(Complex place, float distance) const {
    for (const Complex* star = stars; star < stars + star_count; ++star) {
      if ((*star - place).norm() < distance * distance) return star;
    }
    return nullptr;
  }
};

}  // namespace

// The corners of each picture have the strongest first. A star may land `tolerance` pixels from its partner.
// For each vote of the best similarity, `pairs` gets x and y in the first picture and in the second. Returns
// how many there are.
OCELLUS_EXPORT int align_match_constellations(const Corner* own_corners, int own_count,
                                              const Corner* shown_corners, int shown_count, float tolerance,
                                              float* pairs) {
  // A star on the border of two of the squares in which corners are chosen is a corner of both.
  const Constellation own(own_corners, own_count, 2 * tolerance),
      shown(shown_corners, shown_count, 2 * tolerance);
  int most = 0;
  for (const auto* from = own.edges; from < own.edges + own.edge_count; ++from) {
    for (const auto* to = shown.edges; to < shown.edges + shown.edge_count; ++to) {
      const Complex similarity = to->step / from->step;
      if (max(similarity.norm(), 1 / similarity.norm()) > kMaxZoom * kMaxZoom) continue;
      Complex votes[kMaxStars][2];
      int count = 0;
      for (const Complex* star = own.stars; star < own.stars + own.star_count; ++star) {
        const Complex* partner = shown.star_near(to->start + similarity * (*star - from->start), tolerance);
        if (!partner) continue;
        votes[count][0] = *star;
        votes[count++][1] = *partner;
      }
      if (count <= most) continue;
      most = count;
      __builtin_memcpy(pairs, votes, count * sizeof votes[0]);
    }
  }
  return most;
}

}  // namespace ocellus
