// In: gray. Out: gray, each corner's strength and zero elsewhere. Mirrors score_row in cpp/fast/fast.cpp.

uniform sampler2DArray source;
uniform ivec3 sourceShape;
uniform float threshold;

out vec4 result;

// Twelve pixels of one row, around this fragment's four.
struct Row {
  vec4 left, middle, right;
};

Row fetchRow(int dy) {
  ivec2 texel = position() + ivec2(0, dy);
  return Row(fourPixels(source, sourceShape, texel - ivec2(1, 0)), fourPixels(source, sourceShape, texel),
             fourPixels(source, sourceShape, texel + ivec2(1, 0)));
}

vec4 left1(Row row) { return vec4(row.left.w, row.middle.xyz); }
vec4 left2(Row row) { return vec4(row.left.zw, row.middle.xy); }
vec4 left3(Row row) { return vec4(row.left.yzw, row.middle.x); }
vec4 right1(Row row) { return vec4(row.middle.yzw, row.right.x); }
vec4 right2(Row row) { return vec4(row.middle.zw, row.right.xy); }
vec4 right3(Row row) { return vec4(row.middle.w, row.right.xyz); }

// The two arcs of nine that hold the run of eight `first` + `second`.
vec4 arcs(vec4 before, vec4 first, vec4 second, vec4 after) {
  return min(min(first, second), max(before, after));
}

// The largest minimum of nine consecutive ring pixels, after each is multiplied by `polarity`.
vec4 bestArc(vec4 ring[16], float polarity) {
  vec4 r[16];
  for (int k = 0; k < 16; k++) r[k] = ring[k] * polarity;
  vec4 fours[8];
  for (int i = 0; i < 8; i++) {
    fours[i] = min(min(r[2 * i], r[2 * i + 1]), min(r[(2 * i + 2) & 15], r[(2 * i + 3) & 15]));
  }
  vec4 best = vec4(-255);
  for (int i = 0; i < 8; i++) {
    best = max(best, arcs(r[(2 * i + 15) & 15], fours[i], fours[(i + 2) & 7], r[(2 * i + 8) & 15]));
  }
  return best;
}

void main() {
  result = vec4(0);
  if (position().y < 3 || position().y >= sourceShape.y - 3) return;

  Row up3 = fetchRow(-3), here = fetchRow(0), down3 = fetchRow(3);
  vec4 centre = here.middle;
  vec4 brightBound = min(max(up3.middle, down3.middle), max(left3(here), right3(here))) - centre;
  vec4 darkBound = centre - max(min(up3.middle, down3.middle), min(left3(here), right3(here)));
  if (all(lessThanEqual(max(brightBound, darkBound), vec4(threshold)))) return;

  Row up2 = fetchRow(-2), up1 = fetchRow(-1), down1 = fetchRow(1), down2 = fetchRow(2);
  vec4 ring[16];
  ring[0] = down3.middle;
  ring[1] = right1(down3);
  ring[2] = right2(down2);
  ring[3] = right3(down1);
  ring[4] = right3(here);
  ring[5] = right3(up1);
  ring[6] = right2(up2);
  ring[7] = right1(up3);
  ring[8] = up3.middle;
  ring[9] = left1(up3);
  ring[10] = left2(up2);
  ring[11] = left3(up1);
  ring[12] = left3(here);
  ring[13] = left3(down1);
  ring[14] = left2(down2);
  ring[15] = left1(down3);

  vec4 strength = max(bestArc(ring, 1.0) - centre, bestArc(ring, -1.0) + centre);
  ivec4 x = 4 * position().x + ivec4(0, 1, 2, 3);
  vec4 isInside = vec4(greaterThanEqual(x, ivec4(3))) * vec4(lessThan(x, ivec4(sourceShape.x - 3)));
  result = strength * isInside * vec4(greaterThan(strength, vec4(threshold))) / 255.0;
}
