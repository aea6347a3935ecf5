// The edges of one pyramid level, in which circles are looked for.
#pragma once

#include "core/image.h"
#include "core/scheduling.h"

namespace ocellus {

OCELLUS_SHARED struct CircleSearch {
  // Canny's edges, as a whole image with a blank outermost pixel.
  Image edges;
  // Its gradients, in planes with no gaps.
  const int16_t* dx;
  const int16_t* dy;
  // Room for this many pixels of a chain, at 4 bytes each.
  void* chain;
  int longest_chain;
  float min_radius, max_radius;
  // Small circles arise by chance, so a circle must score more by this over its radius.
  float caution;
};

OCELLUS_SHARED struct EdgeCircle {
  float x, y, radius, score;
  // 1 if it is lighter outside, and -1 if inside.
  float polarity;
};

// Canny's edges are 255, and these marks replace that.
constexpr uint8_t kUnchained = 255, kChained = 2, kOnCircle = 1;

struct Vector {
  float x, y;
};

OCELLUS_INLINE Vector operator+(Vector a, Vector b) { return {a.x + b.x, a.y + b.y}; }
OCELLUS_INLINE Vector operator-(Vector a, Vector b) { return {a.x - b.x, a.y - b.y}; }
OCELLUS_INLINE Vector operator*(Vector a, float factor) { return {a.x * factor, a.y * factor}; }
OCELLUS_INLINE float inner(Vector a, Vector b) { return a.x * b.x + a.y * b.y; }
OCELLUS_INLINE float cross(Vector a, Vector b) { return a.x * b.y - a.y * b.x; }

struct Pixel {
  int16_t x, y;
};

OCELLUS_INLINE int index_of(const CircleSearch& search, Pixel pixel) {
  return pixel.y * search.edges.width + pixel.x;
}

OCELLUS_INLINE Vector gradient_at(const CircleSearch& search, int index) {
  return {static_cast<float>(search.dx[index]), static_cast<float>(search.dy[index])};
}

// Where the gradient peaks, by a parabola along the axis that is nearer to it.
inline OCELLUS_APART Vector locate(const CircleSearch& search, Pixel pixel) {
  const int index = index_of(search, pixel);
  const bool is_across = __builtin_abs(search.dx[index]) > __builtin_abs(search.dy[index]);
  const int16_t* slopes = (is_across ? search.dx : search.dy) + index;
  const int step = is_across ? 1 : search.edges.width;
  const int before = slopes[-step], after = slopes[step], bend = 2 * slopes[0] - before - after;
  const float shift =
      bend * slopes[0] > 0
          ? clamp(static_cast<float>(after - before) / static_cast<float>(2 * bend), -1.F, 1.F)
          : 0;
  return {static_cast<float>(pixel.x) + (is_across ? shift : 0),
          static_cast<float>(pixel.y) + (is_across ? 0 : shift)};
}

}  // namespace ocellus
