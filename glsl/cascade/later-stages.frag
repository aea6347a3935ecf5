// In: a list of windows, and the compacted marks of the living. Out: a list of those, further down the
// cascade.

uniform usampler2DArray windows;
uniform ivec3 windowsShape;
// False where an earlier pass has already gathered the windows by these marks.
uniform bool gathers;
// Whether they come from first-stage.frag.
uniform bool isFirst;

out uvec4 result;

uvec4 windowAt(int index) { return listItem(windows, windowsShape, index); }

// OpenCV skips the window after one that it evaluates and that fails the first stage. So a window is skipped
// if an odd number of such failures come straight before it.
bool isVisited(int index) {
  for (int before = index - 1; before >= 0; before--) {
    uvec4 other = windowAt(before);
    if (other.y == FAILED_FIRST_STAGE) continue;
    result.x |= other.x & uint(DOUBTFUL);
    return (other.x & uint(DOUBTFUL)) != 0u || ((index - before) & 1) == 1;
  }
  return (index & 1) == 0;
}

void main() {
  result = uvec4(REJECTED);
  if (listIndex() >= markedCount()) return;
  int index = gathers ? findMarked(listIndex()) : listIndex();
  result = windowAt(index);
  // A texture of pairs reads as if its last two words were 0 and 1.
  if (isFirst) result.w = 0u;
  if (!isAlive(result) || isFirst && !isVisited(index) || !passesNodes(result)) result.y = REJECTED;
}
