// In: planes from dalal-triggs-votes.frag. Out: planes, whose texel is a normalised block, a cell to a plane.
// Mirrors cpp/hog/blocks.cpp.
//
// Sixteen words are all that a fragment may write, so a cell's nine bins share four. From the top, word i
// holds 14 bits of bin i, 14 of bin 4 + i, and 4 of a number that is 14 bits of bin 8 and 2 of `halvings`.
// The bins are fractions of 2^−halvings.

uniform usampler2DArray votes;
// For each pixel along a side of the block, its weights in the two cells.
uniform vec2 shares[16];
uniform float clip;

layout(location = 0) out uvec4 result[4];

// Here a histogram is ten sums: of how far each vote has moved on from bins 0 to 8, and of the whole votes.
// That takes one instruction a bin to find, where a bin's own share takes two.
mat3x4 rampsOf(float direction) {
  return mat3x4(clamp(direction - vec4(0, 1, 2, 3), 0.0, 1.0), clamp(direction - vec4(4, 5, 6, 7), 0.0, 1.0),
                clamp(direction - 8.0, 0.0, 1.0), 1, 0, 0);
}

mat3 binsOf(mat3x4 sums) {
  return mat3(sums[2].x + sums[2].y, sums[0], sums[1]) - mat3(sums[0], sums[1], sums[2].x);
}

// One row's sums, for the block's left and right cells.
mat3x4 left, right;

void addVote(int x, uint vote) {
  mat3x4 ramps = rampsOf(float(vote & 0xffffu) / float(STEPS_A_BIN));
  float magnitude = uintBitsToFloat((vote >> MAGNITUDE_SHIFT) + 0x40000000u) - 2.0;
  if (x < 12) left += ramps * (magnitude * shares[x].x);
  if (x >= 4) right += ramps * (magnitude * shares[x].y);
}

void addFour(int x, int y) {
  ivec2 texel = position() * ivec2(1, 4) + ivec2(x >> 3, y >> 1);
  uvec4 four = texelFetch(votes, ivec3(texel, (y & 1) * 2 + (x >> 2 & 1)), 0);
  addVote(x, four.x);
  addVote(x + 1, four.y);
  addVote(x + 2, four.z);
  addVote(x + 3, four.w);
}

float squares(mat3 cell) { return dot(cell[0], cell[0]) + dot(cell[1], cell[1]) + dot(cell[2], cell[2]); }

// The block's L2 norm, which is never quite zero.
float lengthOf(mat3 a, mat3 b, mat3 c, mat3 d) {
  return sqrt(1e-30 + squares(a) + squares(b) + squares(c) + squares(d));
}

mat3 capped(mat3 cell) {
  return mat3(clamp(cell[0], 0.0, clip), clamp(cell[1], 0.0, clip), clamp(cell[2], 0.0, clip));
}

uvec4 pack(mat3 cell) {
  vec3 most = max(max(cell[0], cell[1]), cell[2]);
  uint halvings = uint(clamp(-log2(max(max(most.x, most.y), most.z) + 1e-5), 0.0, float(MAX_HALVINGS)));
  cell = cell * float(uint(BIN_MAX) << halvings) + 0.5;
  uint last = uint(cell[2].z) << LAST_SHIFT | halvings;
  return uvec4(cell[0], cell[1].x) << LOW_SHIFT | uvec4(cell[1].yz, cell[2].xy) << HIGH_SHIFT |
         uvec4(last) >> uvec4(0, 4, 8, 12) & 15u;
}

void main() {
  mat3x4 topLeft = mat3x4(0), bottomLeft = topLeft, topRight = topLeft, bottomRight = topLeft;
  for (int y = 0; y < 16; y++) {
    left = right = mat3x4(0);
    addFour(0, y);
    addFour(4, y);
    addFour(8, y);
    addFour(12, y);
    // The magnitudes still hold their factor of MAGNITUDE_SCALE.
    vec2 down = shares[y] / float(MAGNITUDE_SCALE);
    topLeft += left * down.x;
    bottomLeft += left * down.y;
    topRight += right * down.x;
    bottomRight += right * down.y;
  }

  mat3 a = binsOf(topLeft), b = binsOf(bottomLeft), c = binsOf(topRight), d = binsOf(bottomRight);
  float scale = 1.0 / (lengthOf(a, b, c, d) + 3.6);
  a = capped(a * scale);
  b = capped(b * scale);
  c = capped(c * scale);
  d = capped(d * scale);
  scale = 1.0 / (lengthOf(a, b, c, d) + 0.001);
  result[0] = pack(a * scale);
  result[1] = pack(b * scale);
  result[2] = pack(c * scale);
  result[3] = pack(d * scale);
}
