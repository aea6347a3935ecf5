// In: normalised blocks, and a list of weights as [block column][texel of a block][block row].
// Out: words, each the scores of four windows, as floats. Those windows share nearly all their blocks, so
// each product costs about half a fetch. Mirrors cpp/hog/detect.cpp.

uniform usampler2DArray blocks;
uniform ivec3 blocksShape;
uniform usampler2DArray weights;
uniform ivec3 weightsShape;
uniform int quads;
// The window's size in blocks.
uniform ivec2 window;
uniform float bias;

out uvec4 result;

vec4 valuesAt(int x, int y) { return uintBitsToFloat(wordsAt(blocks, blocksShape, ivec2(x, y))); }

void main() {
  vec4 scores = vec4(bias);
  int next = 0;
  ivec2 corner = firstBlock();
  for (int x = corner.x; x < corner.x + window.x; x++) {
    for (int quad = 0; quad < quads; quad++) {
      int y = corner.y * quads + quad;
      vec4 first = valuesAt(x, y);
      vec4 second = valuesAt(x, y + quads);
      vec4 third = valuesAt(x, y + 2 * quads);
      vec4 sums = vec4(0);
      for (int row = 0; row < window.y; row++) {
        vec4 fourth = valuesAt(x, y + (row + 3) * quads);
        vec4 weight = uintBitsToFloat(listItem(weights, weightsShape, next++));
        sums += vec4(dot(first, weight), dot(second, weight), dot(third, weight), dot(fourth, weight));
        first = second;
        second = third;
        third = fourth;
      }
      scores += sums;
    }
  }
  result = wordsOf(scores);
}
