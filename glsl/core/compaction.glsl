// Finds the n-th marked item, by the histogram pyramid of ts/backends/webgl/compaction.ts.
//
// Marks are a list of pairs, each for 32 items: how many of them are marked, and a bit for each.

uniform usampler2DArray lowCounts;
uniform ivec3 lowCountsShape;
uniform usampler2DArray middleCounts;
uniform ivec3 middleCountsShape;
uniform usampler2DArray topCounts;
uniform ivec3 topCountsShape;
// Members of a group at the lowest level, and at the other two.
uniform ivec2 groupSizes;

int markedCount() { return int(listItem(topCounts, topCountsShape, groupSizes.y - 1).x); }

// Bisects a group for the member that holds item `rank`, which becomes its rank within that member.
int descend(usampler2DArray counts, ivec3 shape, int group, int size, inout int rank) {
  int member = group * size, before = 0;
  for (int jump = size >> 1; jump > 0; jump >>= 1) {
    int count = int(listItem(counts, shape, member + jump - 1).x);
    if (count > rank) continue;
    member += jump;
    before = count;
  }
  rank -= before;
  return member;
}

int bitsIn(uint word) {
  word -= word >> 1 & 0x55555555u;
  word = (word & 0x33333333u) + (word >> 2 & 0x33333333u);
  return int(((word + (word >> 4)) & 0x0f0f0f0fu) * 0x01010101u >> 24);
}

// The index of the marked item that has `rank` others before it. `rank` is below markedCount().
int findMarked(int rank) {
  int texel = descend(topCounts, topCountsShape, 0, groupSizes.y, rank);
  texel = descend(middleCounts, middleCountsShape, texel, groupSizes.y, rank);
  texel = descend(lowCounts, lowCountsShape, texel, groupSizes.x, rank);
  uint bits = listItem(lowCounts, lowCountsShape, texel).y;
  int bit = 0;
  for (int jump = 16; jump > 0; jump >>= 1) {
    if (bitsIn(bits << (32 - bit - jump)) <= rank) bit += jump;
  }
  return 32 * texel + bit;
}
