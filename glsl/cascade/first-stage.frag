// In: integrals. Out: singles: the windows of one piece, each at its own place, after the test of its
// contrast and the first stage.

uniform usampler2DArray squares;
// The corners of the window inset by one pixel, and the area between them.
uniform uvec4 inset;
uniform int area;
// The piece's first column, if its level's rows start further left.
uniform int cutColumn;

out uint result;

uint insetSum(usampler2DArray integral) {
  ivec2 place = position();
  return texelFetch(integral, texelOfCorner(place, inset.x), 0).x -
         texelFetch(integral, texelOfCorner(place, inset.y), 0).x -
         texelFetch(integral, texelOfCorner(place, inset.z), 0).x +
         texelFetch(integral, texelOfCorner(place, inset.w), 0).x;
}

// 1 / (area × deviation)
float normaliserHere() {
  // Moments about a whole number near the mean are exact, and leave the floats nothing to cancel.
  uint sum = insetSum(upright), centre = uint(float(sum) / float(area)), excess = sum - centre * uint(area);
  float first = float(int(excess)), second = float(insetSum(squares) - centre * (sum + excess));
  return inversesqrt(max(float(area) * second - first * first, 1.0));
}

void main() {
  uvec4 window = uvec4(floatBitsToUint(1.0), listIndex(), 0, 0);
  // Which windows OpenCV skips depends on the first stage of those before them.
  if (nodeCount == 0 || position().x == cutColumn) window.y |= uint(BORDERLINE);
  result = REJECTED;
#if !LBP
  float normaliser = normaliserHere(), flatness = float(area) * normaliser;
  // OpenCV rejects a deviation of ten or less.
  if (flatness > 0.1000002) return;
  if (flatness > 0.0999998) window.y |= uint(BORDERLINE);
  window.x = floatBitsToUint(normaliser);
#endif
  result = passesNodes(window) ? window.x : FAILED_FIRST_STAGE;
  if ((window.y & uint(BORDERLINE)) != 0u) result = window.x | FIRST_BORDERLINE;
}
