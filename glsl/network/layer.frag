// In: one or two tensors. Out: some rows of a layer's result. Mirrors cpp/network/layer.cpp.
//
// A tensor is words. A texel holds a group of eight 16-bit units, and a row runs by cell and then by group,
// as in the heap. Each tensor's `Rows` are its first row that is held, and its count of groups.

uniform usampler2DArray source, addend, list;
uniform ivec3 sourceShape, addendShape, listShape;
uniform ivec2 sourceRows, addendRows, resultRows;
// The width and height of the whole input, and its channels.
uniform ivec3 extent;
uniform ivec2 kernel;
uniform int stride, spread, padding, shift, leastOwn, least, most;
uniform bool hasAddend;
// For each group, the list has its even and its odd biases, and then a texel of weights for each unit read.
uniform int firstItem, itemsAGroup;

out uvec4 result;

ivec4 evens(uvec4 group) { return ivec4(group << 16) >> 16; }
ivec4 odds(uvec4 group) { return ivec4(group) >> 16; }

uvec4 groupAt(usampler2DArray tensor, ivec3 shape, ivec2 rows, ivec2 cell, int group) {
  return wordsAt(tensor, shape, ivec2(cell.x * rows.y + group, cell.y - rows.x));
}

uvec4 finished(ivec4 sums, ivec4 added) {
  return uvec4(clamp(clamp(sums >> shift, leastOwn, 32767) + added, least, most) & 0xFFFF);
}

void main() {
  ivec2 cell = ivec2(position().x / resultRows.y, position().y + resultRows.x);
  int group = position().x - cell.x * resultRows.y;
  int first = firstItem + group * itemsAGroup;
#if KIND == MAXIMUM
  ivec4 even = ivec4(-32768), odd = even;
#else
  ivec4 even = ivec4(listItem(list, listShape, first)), odd = ivec4(listItem(list, listShape, first + 1));
#endif

  ivec2 corner = cell * stride / spread - padding;
  for (int y = 0; y < kernel.y; y++) {
    for (int x = 0; x < kernel.x; x++) {
      ivec2 from = corner + ivec2(x, y);
      bool isInside = from.x >= 0 && from.y >= 0 && from.x < extent.x && from.y < extent.y;
      int tap = y * kernel.x + x;
#if KIND == CONVOLUTION
      int item = first + 2 + tap * extent.z;
      for (int channel = 0; isInside && channel < extent.z; channel += 8) {
        uvec4 units = groupAt(source, sourceShape, sourceRows, from, channel >> 3);
        for (int i = min(8, extent.z - channel); i > 0; i--) {
          uvec4 weights = listItem(list, listShape, item++);
          int unit = int(units.x << 16) >> 16;
          even += unit * evens(weights);
          odd += unit * odds(weights);
          // The next unit moves to the front, as indexing a vector is slow.
          units = units >> 16 | units.yzwx << 16;
        }
      }
#else
      uvec4 units = isInside ? groupAt(source, sourceShape, sourceRows, from, group) : uvec4(0);
#if KIND == MAXIMUM
      even = max(even, evens(units));
      odd = max(odd, odds(units));
#else
      uvec4 weights = listItem(list, listShape, first + 2 + tap);
      even += evens(units) * evens(weights);
      odd += odds(units) * odds(weights);
#endif
#endif
    }
  }
  uvec4 added = hasAddend ? groupAt(addend, addendShape, addendRows, cell, group) : uvec4(0);
  result = finished(even, evens(added)) | finished(odd, odds(added)) << 16;
}
