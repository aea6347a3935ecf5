// In: gray, and lists of taps as in glsl/image/resize.frag, where −1 stands for the constant border.
// Out: one piece of a gray sheet, which is part of a scaled image together with its surround.

uniform sampler2DArray source;
uniform ivec3 sourceShape;
uniform usampler2DArray taps;
uniform ivec3 tapsShape;
// Added to a texel of the sheet, these give the item of its columns' taps and the word of its row's.
uniform ivec2 tapOffsets;
uniform int borderValue;

out vec4 result;

// A neighbour outside the image always has a weight of zero.
int blendAcross(int tap, int y) {
  int weight = tap & 511;
  return pixelAt(source, sourceShape, ivec2(tap >> 9, y)) * (256 - weight) +
         pixelAt(source, sourceShape, ivec2((tap >> 9) + 1, y)) * weight;
}

void main() {
  ivec2 at = position() + tapOffsets;
  ivec4 columnTaps = ivec4(listItem(taps, tapsShape, at.x));
  int rowTap = listWord(taps, tapsShape, at.y);
  int weight = rowTap & 511;
  result = vec4(0);
  for (int i = 0; i < 4; i++) {
    int tap = columnTaps.x;
    int sum = blendAcross(tap, rowTap >> 9) * (256 - weight) + blendAcross(tap, (rowTap >> 9) + 1) * weight;
    result = vec4(result.yzw, float(min(tap, rowTap) < 0 ? borderValue : (sum + 32768) >> 16) / 255.0);
    columnTaps = columnTaps.yzwx;
  }
}
