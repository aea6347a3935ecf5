// In: a list of windows that have been through every stage, and the compacted marks of the living.
// Out: a list of those: words y, z and w of each, and how many there are. If windows have been lost, it has
// one item, whose sum is OVERFLOW.

out uvec4 result;

void main() {
  result = uvec4(0, 0, 0, markedCount());
  if (markedCount() >= OVERFLOW) {
    result = uvec4(0, OVERFLOW, 0, 1);
  } else if (listIndex() < markedCount()) {
    result.xyz = windowAt(texelOfWindow(findMarked(listIndex()))).yzw;
  }
}
