// A window on its way through a cascade is four words. ts/ops/cascade/webgl/nodes.ts defines the constants.
//   x: the float that normalises its Haar features. REJECTED or FAILED_FIRST_STAGE once it is out.
//   y: its place on the atlas, in steps; BORDERLINE and EXCUSED; and from WAIT_SHIFT up, how many nodes come
//      before the next on its path.
//   z: the stage's sum less its pass mark, in coarse units, rounded up.
//   w: the last stage's sum in fine units, modulo 2^32.
//
// A GPU may round floats in its own way. So a window that comes close to any threshold is kept and marked as
// borderline, and the script judges it. After a close call at a node it is also excused from that node's
// stage.

const uint REJECTED = 0u;
const uint FAILED_FIRST_STAGE = 1u;

// After the first stage a window is only its first word, which has this bit if it is borderline.
const uint FIRST_BORDERLINE = 0x80000000u;

uniform usampler2DArray windows;
uniform ivec3 windowsShape;

bool isAlive(uvec4 window) { return window.x > FAILED_FIRST_STAGE; }

// A list of windows runs through squares of 16×16 texels, in Z-order. Fragments that run side by side then
// have windows that lie side by side, and share what the texture cache holds.
ivec2 texelOfWindow(int index) {
  ivec2 bits = ivec2(index, index >> 1) & 0x55;
  bits = (bits | bits >> 1) & 0x33;
  return ivec2(index >> 4 & (LIST_WIDTH - 16), index / (16 * LIST_WIDTH) * 16) | (bits | bits >> 2) & 15;
}

// The window that this fragment writes.
int windowIndex() {
  ivec2 corner = position() & -16, bits = position() & 15;
  bits = (bits | bits << 2) & 0x33;
  bits = (bits | bits << 1) & 0x55;
  return corner.y * LIST_WIDTH + corner.x * 16 + bits.x + 2 * bits.y;
}

uvec4 windowAt(ivec2 texel) { return wordsAt(windows, windowsShape, texel); }
