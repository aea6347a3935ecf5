// Mirrors cpp/core/border.h.

const int REPLICATE = 1;
const int CONSTANT = 2;

uniform int border;
uniform int borderValue;

int borderIndex(int index, int count) {
  if (index >= 0 && index < count) return index;
  if (border == CONSTANT) return -1;
  if (border == REPLICATE || count == 1) return index < 0 ? 0 : count - 1;
  int period = 2 * (count - 1);
  int phase = abs(index) % period;
  return min(phase, period - phase);
}

int pixelOrBorder(sampler2DArray gray, ivec3 shape, ivec2 pixel) {
  ivec2 inside = ivec2(borderIndex(pixel.x, shape.x), borderIndex(pixel.y, shape.y));
  return min(inside.x, inside.y) < 0 ? borderValue : pixelAt(gray, shape, inside);
}
