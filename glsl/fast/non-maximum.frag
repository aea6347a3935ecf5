// Non-maximum suppression over 3×3 pixels. Mirrors collect_row in cpp/fast/fast.cpp.
// In: gray strengths. Out: the marks of glsl/core/compaction.glsl, for rows of pixels padded to whole texels.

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
  int across = (strengthsShape.x + 31) >> 5;
  ivec2 texel = ivec2(listIndex() % across * 8, listIndex() / across);
  if (texel.y >= strengthsShape.y) return;
  for (int i = 0; i < 8 && 4 * texel.x < strengthsShape.x; i++, texel.x++) {
    vec4 strength = fourFractions(strengths, strengthsShape, texel);
    if (strength == vec4(0)) continue;
    uvec4 kept = uvec4(greaterThan(strength, suppress ? strongestNeighbour(texel) : vec4(0)));
    result.x += kept.x + kept.y + kept.z + kept.w;
    result.y |= (kept.x | kept.y << 1 | kept.z << 2 | kept.w << 3) << (4 * i);
  }
}
