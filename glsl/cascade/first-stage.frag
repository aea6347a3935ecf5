// In: integrals. Out: a list of pairs: the first two words of every window of one piece, in raster order,
// after the test of its contrast and the first stage.

// The piece's first window on the atlas, and the row of the output at which its windows start.
uniform ivec3 start;
// Its windows across and down, and the pixels from one to the next.
uniform ivec3 lattice;
// Whether its rows are the whole of their level's, or at least start them.
uniform bool startsRows;
uniform ivec2 windowSize;

out uvec4 result;

// The normaliser is 1 / (area × deviation), over the window inset by one pixel.
float normaliserAt(ivec2 place, int area) {
  ivec2 near = place + 1, far = place + windowSize - 1;
  uvec4 sums = texelFetch(upright, ivec3(near, 0), 0) - texelFetch(upright, ivec3(far.x, near.y, 0), 0) -
               texelFetch(upright, ivec3(near.x, far.y, 0), 0) + texelFetch(upright, ivec3(far, 0), 0);
  // Moments about a whole number near the mean are exact, and leave the floats nothing to cancel.
  uint centre = uint(float(sums.x) / float(area)), excess = sums.x - centre * uint(area);
  float first = float(int(excess)), second = float(sums.y - centre * (sums.x + excess));
  return inversesqrt(max(float(area) * second - first * first, 1.0));
}

void main() {
  int index = listIndex() - start.z * LIST_WIDTH, row = index / lattice.x, column = index - row * lattice.x;
  ivec2 place = start.xy + ivec2(column, row) * lattice.z;
  result = uvec4(REJECTED);
  if (row >= lattice.y) return;

  uvec4 window = uvec4(place.x | place.y << PLACE_BITS, floatBitsToUint(1.0), 0, 0);
  // Which windows OpenCV skips depends on the first stage of those before them.
  if (nodeCount == 0 || column == 0 && !startsRows) window.x |= uint(DOUBTFUL);
#if !LBP
  int area = (windowSize.x - 2) * (windowSize.y - 2);
  float normaliser = normaliserAt(place, area), flatness = float(area) * normaliser;
  // OpenCV rejects a deviation of ten or less.
  if (flatness > 0.1000002) return;
  if (flatness > 0.0999998) window.x |= uint(DOUBTFUL);
  window.y = floatBitsToUint(normaliser);
#endif
  if (!passesNodes(window) && (window.x & uint(DOUBTFUL)) == 0u) {
    // A failure at the end of a row has no effect on the next.
    window.y = column + 1 < lattice.x ? FAILED_FIRST_STAGE : REJECTED;
  }
  result = window;
}
