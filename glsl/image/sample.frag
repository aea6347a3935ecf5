// In: gray, and lists of the columns and rows to sample. Out: gray.
// Mirrors pyramid_sample in cpp/image/pyramid.cpp.

uniform usampler2DArray columns;
uniform ivec3 columnsShape;
uniform usampler2DArray rows;
uniform ivec3 rowsShape;

out vec4 result;

void main() {
  int y = listWord(rows, rowsShape, position().y);
  ivec4 sums = ivec4(0);
  for (int i = 0; i < 4; i++) {
    sums = ivec4(sums.yzw, binomialSum(ivec2(listWord(columns, columnsShape, 4 * position().x + i), y)));
  }
  result = vec4(sums >> 8) / 255.0;
}
