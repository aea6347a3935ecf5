// In: gray strengths, and the compacted marks of non-maximum.frag.
// Out: a list whose item n is the n-th corner in raster order: x, y, score, and the number of corners.

uniform sampler2DArray strengths;
uniform ivec3 strengthsShape;

out uvec4 result;

void main() {
  result = uvec4(0, 0, 0, markedCount());
  if (listIndex() >= int(result.w)) return;
  int index = findMarked(listIndex()), rowLength = (strengthsShape.x + 31) & -32;
  ivec2 corner = ivec2(index % rowLength, index / rowLength);
  result.xyz = uvec3(corner, pixelAt(strengths, strengthsShape, corner) - 1);
}
