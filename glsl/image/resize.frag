// In: gray, and lists of taps from ts/ops/image/resize-taps.ts. Out: gray. Mirrors cpp/image/resize.cpp.

uniform sampler2DArray source;
uniform ivec3 sourceShape;
uniform usampler2DArray taps;
uniform ivec3 tapsShape;
// The item of `taps` at which the rows' taps start, after the columns'.
uniform int firstRowItem;

out vec4 result;

ivec4 gather(ivec4 columns, int y) {
  return ivec4(
      pixelAt(source, sourceShape, ivec2(columns.x, y)), pixelAt(source, sourceShape, ivec2(columns.y, y)),
      pixelAt(source, sourceShape, ivec2(columns.z, y)), pixelAt(source, sourceShape, ivec2(columns.w, y)));
}

// A neighbour outside the image always has a weight of zero.
ivec4 blendAcross(ivec4 columnTaps, int y) {
  ivec4 weights = columnTaps & 511;
  return gather(columnTaps >> 9, y) * (256 - weights) + gather((columnTaps >> 9) + 1, y) * weights;
}

void main() {
  ivec4 columnTaps = ivec4(listItem(taps, tapsShape, position().x));
  int rowTap = listWord(taps, tapsShape, 4 * firstRowItem + position().y);
  int weight = rowTap & 511;
  ivec4 sums = blendAcross(columnTaps, rowTap >> 9) * (256 - weight) +
               blendAcross(columnTaps, (rowTap >> 9) + 1) * weight;
  result = vec4((sums + 32768) >> 16) / 255.0;
}
