// A draw scores the windows of one piece, four to a texel: each four lie one below the other. The texels run
// on from row to row of the output, so that nothing but scores is read back.

// The piece's first block, and the row of the output at which its scores start.
uniform ivec3 start;
// Texels in a row of the output, and windows in a row of the piece.
uniform ivec2 widths;
uniform float threshold;

// The first block of the topmost of this fragment's four windows.
ivec2 firstBlock() {
  int index = (position().y - start.z) * widths.x + position().x;
  return start.xy + ivec2(index % widths.y, index / widths.y * 4);
}

// Four misses become −∞, so that the script need look at only one word of most texels.
uvec4 wordsOf(vec4 scores) {
  return all(lessThan(scores, vec4(threshold))) ? uvec4(0xff800000u) : floatBitsToUint(scores);
}
