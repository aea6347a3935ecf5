// Circles in one pyramid level.
//
// As in the randomised Hough transform of Xu, Oja and Kultanen (1990), three edge points propose a circle.
// Here they are the ends and the middle of a stretch of one chain of edge pixels, so nothing is random, and
// few proposals are wrong. fit.h judges each. Chains start in raster order, and their longest stretches come
// first.

#include "core/arena.h"
#include "shapes/circles/fit.h"

namespace ocellus {
namespace {

// Steps along a chain. Each length of stretch is twice the last.
constexpr int kShortestStretch = 8;
// A stretch bulges by these shares of its chord when it spans 50° and 220°.
constexpr float kLeastBulge = 0.11F, kMostBulge = 0.7F;

// Appends the pixels that follow `pixel`, going as straight as it can, and returns the chain's new end.
OCELLUS_APART Pixel* extend_chain(const CircleSearch& search, Pixel pixel, int direction, Pixel* next,
                                  int advance) {
  static constexpr int8_t kSteps[] = {0, 1, 1, 1, 0, -1, -1, -1, 0, 1};
  static constexpr int8_t kTurns[] = {0, 1, -1, 2, -2};
  const Image edges = search.edges;
  for (int count = 1, tried = 0; tried < 5 && count < search.longest_chain / 2;) {
    const int heading = (direction + kTurns[tried++]) & 7;
    const int x = pixel.x + kSteps[heading + 2], y = pixel.y + kSteps[heading];
    if (edges.row(y)[x] != kUnchained) continue;
    edges.row(y)[x] = kChained;
    next += advance;
    *next = pixel = {static_cast<int16_t>(x), static_cast<int16_t>(y)};
    direction = heading;
    tried = 0;
    ++count;
  }
  return next;
}

bool bulges_like_an_arc(Pixel first, Pixel middle, Pixel last) {
  const int x = last.x - first.x, y = last.y - first.y;
  const auto area = static_cast<float>(__builtin_abs(x * (middle.y - first.y) - y * (middle.x - first.x)));
  const auto square = static_cast<float>(x * x + y * y);
  return area > kLeastBulge * square && area < kMostBulge * square;
}

OCELLUS_APART void try_stretch(const CircleSearch& search, const Pixel* pixels, int steps,
                               List<EdgeCircle>& circles) {
  const Vector middle = locate(search, pixels[steps / 2]);
  const Vector a = locate(search, pixels[0]) - middle, b = locate(search, pixels[steps]) - middle;
  const Vector inward =
      (Vector{b.y, -b.x} * inner(a, a) - Vector{a.y, -a.x} * inner(b, b)) * (0.5F / cross(a, b));
  const Vector centre = middle + inward;
  const float radius = __builtin_sqrtf(inner(inward, inward)), slack = 1 + kCircleTuning.guess_error;
  if (!(radius * slack > search.min_radius && radius < search.max_radius * slack)) return;
  // The points between must lie on it too.
  for (int i = steps / 8; i < steps; i += steps / 4) {
    const Vector out = locate(search, pixels[i]) - centre;
    const float error = __builtin_sqrtf(inner(out, out)) - radius;
    if (__builtin_fabsf(error) > (kCircleTuning.tolerance + kCircleTuning.tolerance_share * radius) / 2)
      return;
  }
  const float polarity = inner(gradient_at(search, index_of(search, pixels[steps / 2])), inward) < 0 ? 1 : -1;
  EdgeCircle circle{};
  if (CircleFit(search, centre, radius, inward * (-1 / radius), polarity).find(circle)) circles.push(circle);
}

void try_chain(const CircleSearch& search, const Pixel* chain, int length, List<EdgeCircle>& circles) {
  int steps = kShortestStretch;
  while (2 * steps < length) steps *= 2;
  for (; steps >= kShortestStretch; steps /= 2) {
    for (const Pixel* first = chain; first + steps < chain + length; first += steps / 2) {
      const Pixel middle = first[steps / 2];
      if (bulges_like_an_arc(first[0], middle, first[steps]) &&
          search.edges.row(middle.y)[middle.x] != kOnCircle) {
        try_stretch(search, first, steps, circles);
      }
    }
  }
}

}  // namespace

// The |dx| + |dy| that a tenth of a sparse sample of the pixels stay within, up to 255. It measures the
// noise.
OCELLUS_EXPORT OCELLUS_COLD int quiet_gradient(const CircleSearch& search) {
  const int pixels = search.edges.width * search.edges.height, step = pixels / 2048 | 1;
  int counts[256] = {}, left = 0, magnitude = 0;
  for (int i = 0; i < pixels; i += step, ++left)
    ++counts[min(__builtin_abs(search.dx[i]) + __builtin_abs(search.dy[i]), 255)];
  for (left /= 10; (left -= counts[magnitude]) > 0;) ++magnitude;
  return magnitude;
}

// The circles from the chains that start in these rows. Rows must come in order.
OCELLUS_EXPORT List<EdgeCircle>* find_circles(const CircleSearch& search, int first_row, int end_row) {
  auto& circles = List<EdgeCircle>::create();
  const Image edges = search.edges;
  for (int y = 0; first_row == 0 && y < edges.height; ++y) {
    if (y == 0 || y == edges.height - 1) __builtin_memset(edges.row(y), 0, edges.width);
    edges.row(y)[0] = edges.row(y)[edges.width - 1] = 0;
  }
  Pixel* start = static_cast<Pixel*>(search.chain) + search.longest_chain / 2;
  for (int y = first_row; y < end_row; ++y) {
    for (int x = 0; x < edges.width; ++x) {
      const uint64_t unchained = load<uint64_t>(edges.row(y) + x) & 0x8080808080808080;
      x += unchained == 0 ? 7 : __builtin_ctzll(unchained) / 8;
      if (unchained == 0 || x >= edges.width) continue;
      edges.row(y)[x] = kChained;
      *start = {static_cast<int16_t>(x), static_cast<int16_t>(y)};
      // Nothing is left above, so the chain can only go on to the right and to the left, or down.
      const Pixel* last = extend_chain(search, *start, 0, start, 1);
      const Pixel* first = extend_chain(search, *start, 3, start, -1);
      try_chain(search, first, static_cast<int>(last - first) + 1, circles);
    }
  }
  return &circles;
}

}  // namespace ocellus
