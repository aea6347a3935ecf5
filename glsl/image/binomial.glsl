// The 5x5 sum of cpp/image/pyramid.cpp, at any pixel of `source`.

uniform sampler2DArray source;
uniform ivec3 sourceShape;

int binomialWeight(int offset) { return offset == 0 ? 6 : abs(offset) == 1 ? 4 : 1; }

int binomialSum(ivec2 centre) {
  int sum = 0;
  for (int dy = -2; dy <= 2; dy++) {
    for (int dx = -2; dx <= 2; dx++) {
      sum += binomialWeight(dx) * binomialWeight(dy) *
             pixelOrBorder(source, sourceShape, centre + ivec2(dx, dy));
    }
  }
  return sum;
}
