// Takes a window through a range of nodes: Viola and Jones, "Rapid object detection using a boosted cascade
// of simple features", CVPR 2001. Mirrors the exact evaluator of cpp/cascade/.
//
// Every fragment reads the same node at the same time, which is what a uniform block is fast at. One whose
// path through a tree leaves a node out waits for it to go by.

// Haar: the corners of three rectangles. LBP: the four corners on the diagonal of its cells, and then its set
// of patterns. A corner has y in its top nine bits, x in the nine from bit 2, and its phase in the lowest
// two.
struct Feature {
  uvec4 first, second, third;
};

struct Node {
  // Three weights and the threshold.
  vec4 test;
  // The most that rounding can move the value, before and after it is normalised.
  vec2 errors;
  // The nodes to wait for after going left and right, a byte each, and then flags.
  uint links;
  // What going left and right adds to the coarse sum, and then to the fine one.
  uvec4 leaves;
};

// In two blocks, since one would not hold a whole stage of the usual cascades.
layout(std140) uniform Second { Feature features[BLOCK_NODES]; };
layout(std140) uniform Nodes { Node nodes[BLOCK_NODES]; };
uniform int nodeCount;

// From integral.frag.
uniform usampler2DArray upright;
uniform usampler2DArray tilted;
// 1 where windows are two pixels apart, or else 0.
uniform int stepBits;

ivec3 texelOfCorner(ivec2 place, uint corner) {
  uvec2 offset = uvec2(corner >> 2 & 511u, corner >> 23) >> stepBits;
  return ivec3(place + ivec2(offset), corner & uint(3 * stepBits));
}

uint integralAt(ivec2 place, uint corner, bool isTilted) {
#if TILTED
  if (isTilted) return texelFetch(tilted, texelOfCorner(place, corner), 0).x;
#endif
  return texelFetch(upright, texelOfCorner(place, corner), 0).x;
}

uvec4 integralsAt(ivec2 place, uvec4 corners, bool isTilted) {
  return uvec4(integralAt(place, corners.x, isTilted), integralAt(place, corners.y, isTilted),
               integralAt(place, corners.z, isTilted), integralAt(place, corners.w, isTilted));
}

#if LBP

// Liao, Zhu, Lei, Zhang and Li, "Learning multi-scale block local binary patterns for face recognition",
// 2007.
bool goesLeft(Feature feature, Node node, ivec2 place, inout uvec4 window) {
  // These bits of a corner come from its column, and the rest from its row.
  const uint COLUMN = 0x7fdu;
  uvec3 strips[4];
  for (int row = 0; row < 4; row++) {
    uvec4 line = integralsAt(place, feature.first & COLUMN | feature.first[row] & ~COLUMN, false);
    strips[row] = line.yzw - line.xyz;
  }
  uvec3 middle = strips[2] - strips[1];
  uvec3 bits = uvec3(greaterThanEqual(strips[1] - strips[0], middle.yyy)) * uvec3(128, 64, 32) +
               uvec3(greaterThanEqual(middle, middle.yyy)) * uvec3(1, 0, 16) +
               uvec3(greaterThanEqual(strips[3] - strips[2], middle.yyy)) * uvec3(2, 4, 8);
  int pattern = int(bits.x + bits.y + bits.z);
  return (wordOf(pattern < 128 ? feature.second : feature.third, pattern >> 5) >> (pattern & 31) & 1u) != 0u;
}

#else

// Fetches are what takes the time, so a corner that the first rectangle has too is marked by all ones.
uvec4 unsharedAt(ivec2 place, uvec4 corners, bool isTilted, uvec4 first) {
  if (corners.x != ~0u) first.x = integralAt(place, corners.x, isTilted);
  if (corners.y != ~0u) first.y = integralAt(place, corners.y, isTilted);
  if (corners.z != ~0u) first.z = integralAt(place, corners.z, isTilted);
  if (corners.w != ~0u) first.w = integralAt(place, corners.w, isTilted);
  return first;
}

float sumOf(uvec4 corners) { return float(int(corners.x - corners.y - corners.z + corners.w)); }

bool goesLeft(Feature feature, Node node, ivec2 place, inout uvec4 window) {
  bool isTilted = TILTED == 1 && (node.links & uint(IS_TILTED)) != 0u;
  uvec4 first = integralsAt(place, feature.first, isTilted);
  uvec4 second = unsharedAt(place, feature.second, isTilted, first);
  float value = node.test.x * sumOf(first) + node.test.y * sumOf(second);
  if (node.test.z != 0.0) value += node.test.z * sumOf(unsharedAt(place, feature.third, isTilted, first));

  float normaliser = uintBitsToFloat(window.x), gap = value * normaliser - node.test.w;
  if (abs(gap) < node.errors.x * normaliser + node.errors.y) window.y |= uint(BORDERLINE | EXCUSED);
  return gap < 0.0;
}

#endif

// Says whether the window passes every stage that ends among the block's nodes.
bool passesNodes(inout uvec4 window) {
  ivec2 place = ivec2(window.y % uint(LIST_WIDTH), window.y % uint(BORDERLINE) / uint(LIST_WIDTH));
  uint wait = window.y >> WAIT_SHIFT;
  for (int i = 0; i < nodeCount; i++) {
    Node node = nodes[i];
    if ((node.links & uint(OPENS_STAGE)) != 0u) window.z = 0u;
    if (wait == 0u) {
      bool isLeft = goesLeft(features[i], node, place, window);
      window.zw += isLeft ? node.leaves.xz : node.leaves.yw;
      wait = (isLeft ? node.links : node.links >> 8) & 255u;
    } else {
      wait--;
    }
    // The last node of a stage gives the bits of the sum that rounding can reach.
    uint slackBits = node.links >> SLACK_SHIFT;
    if (slackBits != 0u) {
      if (int(window.z) < 0 && (window.y & uint(EXCUSED)) == 0u) return false;
      window.y &= ~uint(EXCUSED);
      if (window.z >> slackBits == 0u) window.y |= uint(BORDERLINE);
    }
  }
  window.y = window.y & ((1u << WAIT_SHIFT) - 1u) | wait << WAIT_SHIFT;
  return true;
}
