// FAST-9: Rosten and Drummond, "Machine learning for high-speed corner detection", ECCV 2006.
// In: gray. Out: gray, each corner's strength and zero elsewhere. Mirrors score_row in cpp/fast/fast.cpp.
//
// It works on the stored fractions: their errors are far below half a level, and writing the result rounds.

uniform sampler2DArray source;
uniform ivec3 sourceShape;
uniform float threshold;

out vec4 result;

vec4 fetch(int dx, int dy) { return fourFractions(source, sourceShape, position() + ivec2(dx, dy)); }

// Of the four arcs of nine that hold u[1] to v[2], the largest minimum. The arguments are the ring's
// quarters in order: matrices, because some drivers would keep an array in memory.
vec4 bestOfFourArcs(mat4 t, mat4 u, mat4 v, mat4 w) {
  vec4 six = min(min(min(u[1], u[2]), min(u[3], v[0])), min(v[1], v[2]));
  return min(six, max(min(min(t[3], u[0]), max(t[2], v[3])), min(min(v[3], w[0]), max(u[0], w[1]))));
}

vec4 bestArc(mat4 p, mat4 q, mat4 r, mat4 s) {
  return max(max(bestOfFourArcs(p, q, r, s), bestOfFourArcs(q, r, s, p)),
             max(bestOfFourArcs(r, s, p, q), bestOfFourArcs(s, p, q, r)));
}

void main() {
  result = vec4(0);
  if (position().y < 3 || position().y >= sourceShape.y - 3) return;

  float limit = (threshold + 0.5) / 255.0;
  vec4 centre = fetch(0, 0), north = fetch(0, -3), south = fetch(0, 3);
  vec4 west = vec4(fetch(-1, 0).yzw, centre.x), east = vec4(centre.w, fetch(1, 0).xyz);
  vec4 brightBound = min(max(north, south), max(west, east)) - centre;
  vec4 darkBound = centre - max(min(north, south), min(west, east));
  if (all(lessThan(max(brightBound, darkBound), vec4(limit)))) return;

  // The ring, a quarter at a time.
  vec4 up2 = fetch(0, -2), up1 = fetch(0, -1), down1 = fetch(0, 1), down2 = fetch(0, 2);
  mat4 p = mat4(south, south.yzw, fetch(1, 3).x, down2.zw, fetch(1, 2).xy, down1.w, fetch(1, 1).xyz);
  mat4 q = mat4(east, up1.w, fetch(1, -1).xyz, up2.zw, fetch(1, -2).xy, north.yzw, fetch(1, -3).x);
  mat4 r = mat4(north, fetch(-1, -3).w, north.xyz, fetch(-1, -2).zw, up2.xy, fetch(-1, -1).yzw, up1.x);
  mat4 s = mat4(west, fetch(-1, 1).yzw, down1.x, fetch(-1, 2).zw, down2.xy, fetch(-1, 3).w, south.xyz);

  vec4 strength = max(bestArc(p, q, r, s) - centre, bestArc(-p, -q, -r, -s) + centre);
  ivec4 x = 4 * position().x + ivec4(0, 1, 2, 3);
  vec4 isInside = vec4(greaterThanEqual(x, ivec4(3))) * vec4(lessThan(x, ivec4(sourceShape.x - 3)));
  result = strength * isInside * step(limit, strength);
}
