// One triangle that covers only those bands of 16 rows which the marked items of compaction.glsl fill. WebGL2
// has no indirect draw, and the script does not know their number.

uniform highp usampler2DArray topCounts;
uniform ivec2 groupSizes;
// The height of the list, which is no more than one tile's.
uniform float rows;

void main() {
  float count = float(texelFetch(topCounts, ivec3(groupSizes.y - 1, 0, 0), 0).x);
  float edge = min(32.0 * ceil(count / float(16 * LIST_WIDTH)) / rows, 2.0) - 1.0;
  gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? edge - 4.0 : edge, 0, 1);
}
