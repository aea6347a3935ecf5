// pyrDown: Burt and Adelson, "The Laplacian pyramid as a compact image code", IEEE Trans. Comm., 1983.
// In: gray. Out: gray, of half the size. Mirrors pyramid_halve in cpp/image/pyramid.cpp.

uniform ivec2 phase;
uniform int rounding;

out vec4 result;

// Away from the border, four outputs share four texels of each row.
vec4 innerSums(int firstTexel, int centreRow) {
  vec4 a = vec4(0), b = vec4(0), c = vec4(0), d = vec4(0);
  for (int dy = -2; dy <= 2; dy++) {
    float weight = float(binomialWeight(dy));
    a += weight * fourPixels(source, sourceShape, ivec2(firstTexel - 1, centreRow + dy));
    b += weight * fourPixels(source, sourceShape, ivec2(firstTexel, centreRow + dy));
    c += weight * fourPixels(source, sourceShape, ivec2(firstTexel + 1, centreRow + dy));
    d += weight * fourPixels(source, sourceShape, ivec2(firstTexel + 2, centreRow + dy));
  }
  vec4 evenBefore = vec4(a.z, b.xz, c.x), oddBefore = vec4(a.w, b.yw, c.y);
  vec4 even = vec4(b.xz, c.xz), odd = vec4(b.yw, c.yw);
  vec4 evenAfter = vec4(b.z, c.xz, d.x), oddAfter = vec4(b.w, c.yw, d.y);
  return phase.x == 0 ? evenBefore + evenAfter + 4.0 * (oddBefore + odd) + 6.0 * even
                      : oddBefore + oddAfter + 4.0 * (even + evenAfter) + 6.0 * odd;
}

void main() {
  ivec2 first = position() * ivec2(8, 2) + phase;
  ivec4 sums = ivec4(0);
  if (min(first.x, first.y) >= 2 && first.x + 8 < sourceShape.x && first.y + 2 < sourceShape.y) {
    sums = ivec4(innerSums(2 * position().x, first.y));
  } else {
    for (int i = 0; i < 4; i++) sums = ivec4(sums.yzw, binomialSum(first + ivec2(2 * i, 0)));
  }
  result = vec4((sums + rounding) >> 8) / 255.0;
}
