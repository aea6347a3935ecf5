// In: planes from usual-blocks.frag. Out: as score.frag. Mirrors cpp/hog/detect.cpp.

// The weights for one cell of four blocks, one below the other: a column of each matrix is a block's.
struct Run {
  mat4 low;
  mat4 high;
  vec4 last;
};

// As [block column][cell][run], with zeros below the window. Each weight is for one step of its bin's field.
layout(std140) uniform Weights { Run runs[MAX_RUNS]; };

uniform usampler2DArray blocks;
// In block columns, and runs.
uniform ivec2 window;
uniform float bias;

out uvec4 result;

// Bins 0 to 3, 4 to 7, and 8, each as its field stands in the word; and then their scale.
mat3x4 cellAt(ivec3 place) {
  uvec4 words = texelFetch(blocks, place, 0);
  uvec4 parts = (words & 15u) << uvec4(0, 4, 8, 12);
  uint last = parts.x | parts.y | parts.z | parts.w;
  return mat3x4(words & 0xfffc0000u, words & 0x3fff0u, last & 0xfffcu, 8u >> (last & 3u), 0, 0);
}

float product(mat3x4 cell, vec4 low, vec4 high, float last) {
  return cell[2].y * (dot(cell[0], low) + dot(cell[1], high) + cell[2].x * last);
}

// One below the other, for the four windows.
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
      Run run = runs[next++];
      scores += advance(place += DOWN, run.low[0], run.high[0], run.last[0]);
      scores += advance(place += DOWN, run.low[1], run.high[1], run.last[1]);
      scores += advance(place += DOWN, run.low[2], run.high[2], run.last[2]);
      scores += advance(place += DOWN, run.low[3], run.high[3], run.last[3]);
    }
  }
  result = wordsOf(scores + bias);
}
