// In: cells. Out: words, one a block, of three floats: its values are multiplied by the first, capped at the
// second and multiplied by the third. Mirrors cpp/hog/blocks.cpp.

const int L2_HYS = 0;
const int L1 = 2;
const int NONE = 3;
const float NO_CAP = 1e30;

uniform usampler2DArray cells;
uniform ivec3 cellsShape;
uniform int blockQuads;
uniform int blockLength;
uniform int norm;
uniform bool isAcl;
uniform float clip;

out uvec4 result;

// The sum of the scaled and capped values for L1, and of their squares otherwise. It is never quite zero.
float total(float scale, float cap) {
  float sum = 1e-30;
  for (int i = 0; i < blockQuads; i++) {
    ivec2 texel = position() * ivec2(1, blockQuads) + ivec2(0, i);
    vec4 four = min(uintBitsToFloat(wordsAt(cells, cellsShape, texel)) * scale, cap);
    sum += dot(four, norm == L1 ? vec4(1) : four);
  }
  return sum;
}

void main() {
  vec4 steps = vec4(1, NO_CAP, 1, 0);
  if (norm != NONE) {
    float sum = total(1.0, NO_CAP);
    steps.x = 1.0 / ((norm == L1 && !isAcl ? sum : sqrt(sum)) + 0.1 * float(blockLength));
  }
  if (norm == L2_HYS) steps.yz = vec2(clip, 1.0 / (sqrt(total(steps.x, clip)) + 0.001));
  result = floatBitsToUint(steps);
}
