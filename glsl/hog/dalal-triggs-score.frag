// In: planes from dalal-triggs-blocks.frag. Out: as score.frag. Mirrors cpp/hog/detect.cpp.

// The weights for one cell of four blocks, one below the other: a column of each matrix is a block's.
struct Strip {
  mat4 low;
  mat4 high;
  vec4 last;
};

// As [block column][cell][strip], with zeros below the window. Each weight is for one step of its bin's
// field.
layout(std140) uniform Weights { Strip strips[MAX_STRIPS]; };

uniform usampler2DArray blocks;
// The window's size, in columns of blocks and in strips.
uniform ivec2 window;
uniform float bias;

out uvec4 result;

// Bins 0 to 3, 4 to 7, and 8, each as its field stands in the word; and then their scale.
mat3x4 cellAt(ivec3 place) {
  uvec4 words = texelFetch(blocks, place, 0);
  uvec4 parts = (words & 15u) << uvec4(0, 4, 8, 12);
  uint last = parts.x | parts.y | parts.z | parts.w;
  return mat3x4(words & uint(BIN_MAX) << LOW_SHIFT, words & uint(BIN_MAX) << HIGH_SHIFT,
                last & uint(BIN_MAX) << LAST_SHIFT, 1u << MAX_HALVINGS >> (last & uint(MAX_HALVINGS)), 0, 0);
}

float product(mat3x4 cell, vec4 low, vec4 high, float last) {
  return cell[2].y * (dot(cell[0], low) + dot(cell[1], high) + cell[2].x * last);
}

// The three cells fetched last. With the next, they are those that one weight meets in the four windows.
mat3x4 first, second, third;

vec4 advance(ivec3 place, vec4 low, vec4 high, float last) {
  mat3x4 fourth = cellAt(place);
  vec4 products = vec4(product(first, low, high, last), product(second, low, high, last),
                       product(third, low, high, last), product(fourth, low, high, last));
  first = second;
  second = third;
  third = fourth;
  return products;
}

void main() {
  const ivec3 DOWN = ivec3(0, 1, 0);
  vec4 scores = vec4(0);
  ivec2 corner = firstBlock();
  int next = 0;
  for (int column = 0; column < 4 * window.x; column++) {
    ivec3 place = ivec3(corner.x + (column >> 2), corner.y, column & 3);
    first = cellAt(place);
    second = cellAt(place += DOWN);
    third = cellAt(place += DOWN);
    for (int i = 0; i < window.y; i++) {
      Strip strip = strips[next++];
      scores += advance(place += DOWN, strip.low[0], strip.high[0], strip.last[0]);
      scores += advance(place += DOWN, strip.low[1], strip.high[1], strip.last[1]);
      scores += advance(place += DOWN, strip.low[2], strip.high[2], strip.last[2]);
      scores += advance(place += DOWN, strip.low[3], strip.high[3], strip.last[3]);
    }
  }
  result = wordsOf(scores + bias);
}
