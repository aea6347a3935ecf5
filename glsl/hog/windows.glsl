// A draw scores the windows of one piece, four to a texel: each four lie one below the other. The texels run
// on from row to row of the output.

// The piece's first block, and the row of the output at which its scores start.
uniform ivec3 start;
// Texels in a row of the output, and the piece's windows across and down, at every block.
uniform ivec3 counts;
// Blocks from one window that was asked for to the next.
uniform ivec2 windowStep;
uniform float threshold;
// Whether a score equal to the threshold is a hit.
uniform bool isInclusive;

// The topmost of this fragment's four windows, within the piece.
ivec2 firstWindow() {
  int index = (position().y - start.z) * counts.x + position().x;
  return ivec2(index % counts.y, index / counts.y * 4);
}

ivec2 firstBlock() { return start.xy + firstWindow(); }

// A window that is no hit, or was not asked for, gets a word of all ones.
uvec4 wordsOf(vec4 scores) {
  ivec4 rows = firstWindow().y + ivec4(0, 1, 2, 3);
  uvec4 isHit =
      uvec4(isInclusive ? greaterThanEqual(scores, vec4(threshold)) : greaterThan(scores, vec4(threshold))) &
      uvec4(equal(rows % windowStep.y + firstWindow().x % windowStep.x, ivec4(0))) &
      uvec4(lessThan(rows, counts.zzzz));
  return floatBitsToUint(scores) | isHit - 1u;
}
