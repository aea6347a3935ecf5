// In: a list of windows. Out: the marks of glsl/core/compaction.glsl, for those that are alive.

// How many windows the list has room for.
uniform int room;
// Whether it holds as many as were marked last, instead of being full.
uniform bool isGathered;

out uvec4 result;

void main() {
  int count = isGathered ? markedCount() : room, first = 32 * listIndex();
  result = uvec4(0);
  if (count > room) {
    // This count is too large for any later list too, and so reaches the script.
    if (first == 0) result.x = uint(OVERFLOW);
    return;
  }
  for (int i = 0; i < min(count - first, 32); i++) {
    if (isAlive(windowAt(texelOfWindow(first + i)))) result.xy += uvec2(1, 1u << i);
  }
}
