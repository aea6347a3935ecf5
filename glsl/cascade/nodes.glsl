// Takes a window through a range of nodes: Viola and Jones, "Rapid object detection using a boosted cascade
// of simple features", CVPR 2001. Mirrors the exact evaluator of cpp/cascade/.
//
// Every fragment reads the same node at the same time, which is what a uniform block is fast at. One whose
// path through a tree leaves a node out waits for it to go by.

struct Node {
  // A byte each: x, y, width − 1 and height − 1. An LBP node has only its first cell.
  uvec3 rectangles;
  // The nodes to wait for after going left and right, a byte each, and then flags.
  uint links;
  // Haar: three weights and the threshold; then the most that rounding can move the value, before and after
  // it is normalised; and which corners the other rectangles share with the first. LBP: the set of patterns.
  uvec4 test[2];
  // What going left and right adds to the coarse sum, and then to the fine one.
  uvec4 leaves;
};

layout(std140) uniform Nodes { Node nodes[BLOCK_NODES]; };
uniform int nodeCount;

// From integrals.ts. Each is of one tile.
uniform usampler2DArray upright;
uniform usampler2DArray tilted;

ivec4 unpackRectangle(uint bytes) {
  return ivec4(uvec4(bytes) >> uvec4(0, 8, 16, 24) & 255u) + ivec4(0, 0, 1, 1);
}

uint integralAt(ivec2 corner, bool isTilted) {
#if TILTED
  if (isTilted) {
    uvec4 diagonals = texelFetch(tilted, ivec3(corner, 0), 0);
    return diagonals.x - diagonals.y;
  }
#endif
  return texelFetch(upright, ivec3(corner, 0), 0).x;
}

#if LBP

// Liao, Zhu, Lei, Zhang and Li, "Learning multi-scale block local binary patterns for face recognition",
// 2007.
bool goesLeft(Node node, ivec2 place, inout uvec4 window) {
  ivec4 cell = unpackRectangle(node.rectangles.x);
  uvec3 strips[4];
  for (int row = 0; row < 4; row++) {
    ivec2 left = place + cell.xy + ivec2(0, row * cell.w), across = ivec2(cell.z, 0);
    uvec4 corners = uvec4(integralAt(left, false), integralAt(left + across, false),
                          integralAt(left + 2 * across, false), integralAt(left + 3 * across, false));
    strips[row] = corners.yzw - corners.xyz;
  }
  uvec3 middle = strips[2] - strips[1];
  uvec3 bits = uvec3(greaterThanEqual(strips[1] - strips[0], middle.yyy)) * uvec3(128, 64, 32) +
               uvec3(greaterThanEqual(middle, middle.yyy)) * uvec3(1, 0, 16) +
               uvec3(greaterThanEqual(strips[3] - strips[2], middle.yyy)) * uvec3(2, 4, 8);
  int pattern = int(bits.x + bits.y + bits.z);
  return (wordOf(pattern < 128 ? node.test[0] : node.test[1], pattern >> 5) >> (pattern & 31) & 1u) != 0u;
}

#else

// Fetches are what takes the time, so a corner whose bit is set in `sharing` is taken from `first`.
uvec4 cornersOf(uint bytes, ivec2 place, bool isTilted, uvec4 first, uint sharing) {
  ivec4 rectangle = unpackRectangle(bytes);
  ivec2 corner = place + rectangle.xy;
  ivec2 across = ivec2(rectangle.z, isTilted ? rectangle.z : 0);
  ivec2 down = ivec2(isTilted ? -rectangle.w : 0, rectangle.w);
  if ((sharing & 1u) == 0u) first.x = integralAt(corner, isTilted);
  if ((sharing & 2u) == 0u) first.y = integralAt(corner + across, isTilted);
  if ((sharing & 4u) == 0u) first.z = integralAt(corner + down, isTilted);
  if ((sharing & 8u) == 0u) first.w = integralAt(corner + across + down, isTilted);
  return first;
}

float sumOf(uvec4 corners) { return float(int(corners.x - corners.y - corners.z + corners.w)); }

bool goesLeft(Node node, ivec2 place, inout uvec4 window) {
  bool isTilted = TILTED == 1 && (node.links & uint(IS_TILTED)) != 0u;
  vec4 test = uintBitsToFloat(node.test[0]);
  uvec4 first = cornersOf(node.rectangles.x, place, isTilted, uvec4(0), 0u);
  uvec4 second = cornersOf(node.rectangles.y, place, isTilted, first, node.test[1].z);
  float value = test.x * sumOf(first) + test.y * sumOf(second);
  if (test.z != 0.0)
    value += test.z * sumOf(cornersOf(node.rectangles.z, place, isTilted, first, node.test[1].w));

  float normaliser = uintBitsToFloat(window.y), gap = value * normaliser - test.w;
  vec2 errors = uintBitsToFloat(node.test[1].xy);
  if (abs(gap) < errors.x * normaliser + errors.y) window.x |= uint(DOUBTFUL | EXCUSED);
  return gap < 0.0;
}

#endif

// Says whether the window passes every stage that ends among the block's nodes.
bool passesNodes(inout uvec4 window) {
  ivec2 place = ivec2(window.xx >> uvec2(0, PLACE_BITS)) & ((1 << PLACE_BITS) - 1);
  uint wait = window.x >> WAIT_SHIFT;
  for (int i = 0; i < nodeCount; i++) {
    Node node = nodes[i];
    if ((node.links & uint(OPENS_STAGE)) != 0u) window.z = 0u;
    if (wait == 0u) {
      bool isLeft = goesLeft(node, place, window);
      window.zw += isLeft ? node.leaves.xz : node.leaves.yw;
      wait = (isLeft ? node.links : node.links >> 8) & 255u;
    } else {
      wait--;
    }
    // The last node of a stage gives the bits of the sum that rounding can reach.
    uint slackBits = node.links >> SLACK_SHIFT;
    if (slackBits != 0u) {
      if (int(window.z) < 0 && (window.x & uint(EXCUSED)) == 0u) return false;
      window.x &= ~uint(EXCUSED);
      if (window.z >> slackBits == 0u) window.x |= uint(DOUBTFUL);
    }
  }
  window.x = window.x & ((1u << WAIT_SHIFT) - 1u) | wait << WAIT_SHIFT;
  return true;
}
