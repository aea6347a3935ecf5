// In: the scores of windows.glsl, and the compacted marks of hits.frag.
// Out: a list of the hits: the index of each among the scores, its score, zero, and how many there are.

uniform usampler2DArray scores;
uniform ivec3 scoresShape;

out uvec4 result;

void main() {
  result = uvec4(0, 0, 0, markedCount());
  if (listIndex() >= markedCount()) return;
  int index = findMarked(listIndex()), texel = index >> 2;
  uvec4 four = wordsAt(scores, scoresShape, ivec2(texel % scoresShape.x, texel / scoresShape.x));
  result.xy = uvec2(index, ~wordOf(four, index));
}
