// A window on its way through a cascade is four words. ts/ops/cascade/webgl/nodes.ts defines the constants.
//   x: its place on the atlas, PLACE_BITS an axis; DOUBTFUL and EXCUSED; and from WAIT_SHIFT up, how many
//   nodes
//      come before the next on its path.
//   y: the float that normalises its Haar features. REJECTED or FAILED_FIRST_STAGE once it is out.
//   z: the stage's sum less its pass mark, in coarse units, rounded up.
//   w: the last stage's sum in fine units, modulo 2^32.
//
// A GPU may round floats in its own way. So a window that comes close to any threshold is kept and marked as
// doubtful, and the script judges it. After a close call at a node it is also excused from that node's stage.

const uint REJECTED = 0u;
const uint FAILED_FIRST_STAGE = 1u;

bool isAlive(uvec4 window) { return window.y > FAILED_FIRST_STAGE; }
