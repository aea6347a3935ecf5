// In: gray strengths. Out: words, one for 32 pixels of a row: how many are kept, then a bit for each.
// Mirrors collect_row in cpp/fast/fast.cpp.

uniform sampler2DArray strengths;
uniform ivec3 strengthsShape;
uniform bool suppress;

out uvec4 result;

vec4 strongestNeighbour(ivec2 texel) {
  // A strength of one is a score of zero, which does not beat a neighbour that is no corner.
  vec4 strongest = vec4(1.5 / 255.0);
  for (int dy = -1; dy <= 1; dy++) {
    float left = fourFractions(strengths, strengthsShape, texel + ivec2(-1, dy)).w;
    vec4 middle = fourFractions(strengths, strengthsShape, texel + ivec2(0, dy));
    float right = fourFractions(strengths, strengthsShape, texel + ivec2(1, dy)).x;
    strongest = max(strongest, max(vec4(left, middle.xyz), vec4(middle.yzw, right)));
    if (dy != 0) strongest = max(strongest, middle);
  }
  return strongest;
}

void main() {
  result = uvec4(0);
  for (int i = 0; i < 8; i++) {
    ivec2 texel = ivec2(8 * position().x + i, position().y);
    if (4 * texel.x >= strengthsShape.x) break;
    vec4 strength = fourFractions(strengths, strengthsShape, texel);
    if (strength == vec4(0)) continue;
    uvec4 kept = uvec4(greaterThan(strength, suppress ? strongestNeighbour(texel) : vec4(0)));
    result.x += kept.x + kept.y + kept.z + kept.w;
    result.y |= (kept.x | kept.y << 1 | kept.z << 2 | kept.w << 3) << (4 * i);
  }
}
