// In: gray or, if `isGathered`, one tile from neighbours.frag; and lists of taps as in
// glsl/image/resize.frag, where −1 stands for the constant border. Out: one piece of a gray atlas, which is
// part of a scaled image together with its surround. Every sum is exact in a highp float.

uniform sampler2DArray source;
uniform ivec3 sourceShape;
uniform bool isGathered;
uniform usampler2DArray taps;
uniform ivec3 tapsShape;
// Added to a texel of the atlas, these give the item of its columns' taps and the word of its row's.
uniform ivec2 tapOffsets;
uniform float borderValue;

out vec4 result;

// A neighbour outside the image always has a weight of zero.
vec2 blendDown(int x, int y, float weight) {
  vec4 four = isGathered ? floor(texelFetch(source, ivec3(x, y, 0), 0) * 255.0 + 0.5)
                         : neighboursOf(source, sourceShape, ivec2(x, y));
  return four.xy + (four.zw - four.xy) * weight;
}

void main() {
  ivec2 at = position() + tapOffsets;
  ivec4 columnTaps = ivec4(listItem(taps, tapsShape, at.x));
  int rowTap = listWord(taps, tapsShape, at.y);
  ivec4 x = columnTaps >> 9;
  int y = rowTap >> 9;
  float down = float(rowTap & 511) / 256.0;
  mat2x4 sides = transpose(mat4x2(blendDown(x.x, y, down), blendDown(x.y, y, down), blendDown(x.z, y, down),
                                  blendDown(x.w, y, down)));
  vec4 levels = floor(sides[0] + (sides[1] - sides[0]) * (vec4(columnTaps & 511) / 256.0) + 0.5);
  result = mix(levels, vec4(borderValue), lessThan(columnTaps | rowTap, ivec4(0))) / 255.0;
}
