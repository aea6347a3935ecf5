// One step of a running total along rows, columns or diagonals: Blelloch, "Prefix sums and their
// applications", 1990. In and out: pairs of one tile. Sums wrap at 2^32, which differences between them undo.
//
// Going up, element i of the output is the sum of the 2^bits terms that end at term i × 2^bits. At the top it
// is the sum of all terms up to i. Going down it is that too, found from `totals`, those of the level above.

const int UP = 0;
const int DOWN = 2;

uniform usampler2DArray terms;
uniform int phase;
uniform int bits;
// (1, 0) along rows, or else (0, 1).
uniform ivec2 axis;

out uvec4 result;

void main() {
  ivec2 last = position();
  int index = last.x * axis.x + last.y * axis.y, count = index + 1;
  uvec2 sum = uvec2(0);
  if (phase == UP) {
    last <<= axis * bits;
    count = index == 0 ? 1 : 1 << bits;
  } else if (phase == DOWN) {
    count = index & ((1 << bits) - 1);
    sum = pairAt(totals, last >> axis * bits, count * slope);
  }
  for (int i = 0; i < count; i++) sum += pairAt(terms, last - i * axis, i * slope);
  result = uvec4(sum, 0, 0);
}
