// In: the scores of windows.glsl. Out: the marks of glsl/core/compaction.glsl, for the hits among them.

uniform usampler2DArray scores;
uniform ivec3 scoresShape;

out uvec4 result;

void main() {
  result = uvec4(0);
  for (int i = 0; i < 8; i++) {
    int index = 8 * listIndex() + i;
    ivec2 texel = ivec2(index % scoresShape.x, index / scoresShape.x);
    if (texel.y >= scoresShape.y) return;
    uvec4 hit = uvec4(notEqual(wordsAt(scores, scoresShape, texel), uvec4(0)));
    result.xy +=
        uvec2(hit.x + hit.y + hit.z + hit.w, (hit.x | hit.y << 1 | hit.z << 2 | hit.w << 3) << 4 * i);
  }
}
