// In: a list of windows, and the compacted marks of the living. Out: a list of those, further down the
// cascade.

// Whether they come from first-stage.frag.
uniform bool isFirst;
// Whether a draw of other stages has written the list. This one then writes only a rejection or BORDERLINE,
// so neither waits for the other. That flag may overwrite a rejection, which the script then makes again.
uniform bool isVeto;

out uvec4 result;

// OpenCV skips the window after one that it evaluates and that fails the first stage. So a window is skipped
// if an odd number of such failures come straight before it.
uvec4 visit(ivec2 place, uint own) {
  int x = place.x - 1;
  uint before = REJECTED;
  while (x >= 0 && (before = windowAt(ivec2(x, place.y)).x) == FAILED_FIRST_STAGE) x--;
  bool isSkipped = before < FIRST_BORDERLINE && ((place.x - x) & 1) == 0;
  int flag = (own | before) < FIRST_BORDERLINE ? 0 : BORDERLINE;
  return uvec4(isSkipped ? REJECTED : own & ~FIRST_BORDERLINE, place.y * LIST_WIDTH + place.x + flag, 0, 0);
}

void main() {
  if (windowIndex() >= markedCount()) discard;
  ivec2 texel = texelOfWindow(findMarked(windowIndex()));
  uvec4 window = windowAt(texel);
  if (isFirst) window = visit(texel, window.x);
  uint flags = window.y;
  if (!isAlive(window) || !passesNodes(window)) {
    window.x = REJECTED;
  } else if (isVeto && window.y == flags) {
    discard;
  }
  result = window;
}
