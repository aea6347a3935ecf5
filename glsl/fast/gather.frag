// In: the kept corners' bits, and their counts by row and by band of rows.
// Out: a list whose item n is the n-th corner in raster order: x, y, score, and the number of corners.

uniform usampler2DArray bands;
uniform ivec3 bandsShape;
uniform usampler2DArray rows;
uniform ivec3 rowsShape;
uniform usampler2DArray kept;
uniform ivec3 keptShape;
uniform sampler2DArray strengths;
uniform ivec3 strengthsShape;
uniform int bandRows;

out uvec4 result;

// Walks along a row of counts to the one that holds corner `rank`, which becomes its rank within that.
int descend(usampler2DArray counts, ivec3 shape, ivec2 start, inout uint rank) {
  int x = start.x;
  for (; x < shape.x - 1; x++) {
    uint count = wordsAt(counts, shape, ivec2(x, start.y)).x;
    if (rank < count) break;
    rank -= count;
  }
  return x;
}

void main() {
  uint total = 0u;
  for (int band = 0; band < bandsShape.x; band++) total += wordsAt(bands, bandsShape, ivec2(band, 0)).x;
  result = uvec4(0, 0, 0, total);
  uint rank = uint(position().y * LIST_WIDTH + position().x);
  if (rank >= total) return;

  int band = descend(bands, bandsShape, ivec2(0), rank);
  int y = descend(rows, rowsShape, ivec2(band * bandRows, 0), rank);
  int word = descend(kept, keptShape, ivec2(0, y), rank);
  uint bits = wordsAt(kept, keptShape, ivec2(word, y)).y;
  int bit = 0;
  for (; bit < 31; bit++) {
    if ((bits >> bit & 1u) == 0u) continue;
    if (rank == 0u) break;
    rank--;
  }
  int x = 32 * word + bit;
  result.xyz = uvec3(x, y, pixelAt(strengths, strengthsShape, ivec2(x, y)) - 1);
}
