// In: words that start with a count. Out: one row of words, each the total of a run of those along a row.

uniform usampler2DArray counts;
uniform ivec3 countsShape;
uniform int runLength;
// From one run's start to the next.
uniform ivec2 runStep;

out uvec4 result;

void main() {
  ivec2 start = position().x * runStep;
  int end = min(start.x + runLength, countsShape.x);
  result = uvec4(0);
  for (int x = start.x; x < end; x++) result.x += wordsAt(counts, countsShape, ivec2(x, start.y)).x;
}
