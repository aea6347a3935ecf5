// One level of the histogram pyramid of ts/backends/webgl/compaction.ts.
// In: a list whose items start with a count. Of each `stride` items only the last is read.
// Out: a list of those items, each count replaced by the total from the start of its group up to itself.

uniform usampler2DArray counts;
uniform ivec3 countsShape;
// How many items there are to read. Those after them count as zero.
uniform int count;
uniform int stride;
// Items in a group: a power of two.
uniform int group;

out uvec4 result;

void main() {
  result = uvec4(0);
  int end = min(listIndex() + 1, count);
  for (int i = listIndex() & -group; i < end; i++) {
    result = listItem(counts, countsShape, (i + 1) * stride - 1) + uvec4(result.x, 0, 0, 0);
  }
}
