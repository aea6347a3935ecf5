// A draw scores the windows of one piece, four to a texel: each four lie one below the other.

// The piece's first block, and the row of the output at which its scores start.
uniform ivec3 start;
// The piece's rows of windows, at every block.
uniform int windowRows;
// Blocks from one window that was asked for to the next.
uniform ivec2 windowStep;
uniform float threshold;
// Whether a score equal to the threshold is a hit.
uniform bool isInclusive;

// The topmost of this fragment's four windows, within the piece.
ivec2 firstWindow() { return ivec2(position().x, 4 * (position().y - start.z)); }

ivec2 firstBlock() { return start.xy + firstWindow(); }

// A hit gets its score with all bits inverted. Any other window gets zero.
uvec4 wordsOf(vec4 scores) {
  ivec4 rows = firstWindow().y + ivec4(0, 1, 2, 3);
  uvec4 isHit =
      uvec4(isInclusive ? greaterThanEqual(scores, vec4(threshold)) : greaterThan(scores, vec4(threshold))) &
      uvec4(equal(rows % windowStep.y + firstWindow().x % windowStep.x, ivec4(0))) &
      uvec4(lessThan(rows, ivec4(windowRows)));
  return ~floatBitsToUint(scores) * isHit;
}
