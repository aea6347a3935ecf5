// A pattern has a bit for each of eight cells that is darker than the ninth, in their middle. An LBP stage
// has few nodes, so its losses fit bytes, and one vector holds those of two bundles.

#include "cascade/lbp.h"

#include "cascade/stage.h"
#include "core/arena.h"
#include "core/scheduling.h"

namespace ocellus::cascade {

#if OCELLUS_SIMD

namespace {

// Three cells side by side, or the three strips that reach from the top of the band down to a row of corners.
struct Three {
  U16x8 sums[3];

  OCELLUS_INLINE Three operator-(const Three& other) const {
    return {sums[0] - other.sums[0], sums[1] - other.sums[1], sums[2] - other.sums[2]};
  }
};

OCELLUS_INLINE Three strips_at(const char* window, const LbpGrid& grid, int row) {
  const char* left = window + grid.rows[row];
  const auto at = [&](int column) { return load<U16x8>(column == 0 ? left : left + grid.columns[column]); };
  return {at(1) - at(0), at(2) - at(1), at(3) - at(2)};
}

OCELLUS_INLINE I16x8 patterns_of(const Three (&cells)[3]) {
  const auto cell = [&](int index) { return as<I16x8>(cells[index / 3].sums[index % 3]); };
  // Averaging with a mask shifts one bit in from the top. Narrowing the masks first would be dear on ARM.
  U16x8 bits = {};
  constexpr int kCellOfBit[] = {3, 6, 7, 8, 5, 2, 1, 0};
  OCELLUS_UNROLL
  for (const int index : kCellOfBit) bits = average(bits, as<U16x8>(cell(index) < cell(4)));
  return as<I16x8>(bits >> 8);
}

OCELLUS_INLINE I16x8 patterns_at(const char* window, const LbpGrid& grid) {
  Three strips[4];
  OCELLUS_UNROLL
  for (int row = 0; row < 4; ++row) strips[row] = strips_at(window, grid, row);
  return patterns_of({strips[1] - strips[0], strips[2] - strips[1], strips[3] - strips[2]});
}

// Ones in the bytes whose pattern is not in the node's set.
OCELLUS_INLINE Lanes goes_right(const LbpNode& node, U8x16 patterns) {
  const U8x16 index = as<U8x16>(as<U16x8>(patterns) >> 3) & 31;
  const U8x16 bytes = swizzle(node.patterns[0], index) | swizzle(node.patterns[1], index ^ 16);
  return as<Lanes>((bytes & swizzle(node.bits, patterns & 7)) == 0);
}

OCELLUS_INLINE unsigned survivors_of(U8x16 losses) { return ~lane_bits(as<I8x16>(losses == kFatalByte)); }

// Writes a node's pattern in every window. The window that lies two cells further down has two of the same
// rows of corners, so going there next halves the loads.
OCELLUS_INLINE void find_all_patterns(const LbpGrid grid, const char* first, int row_bytes, Windows windows,
                                      uint8_t* patterns, int pitch) {
  const int advance = grid.rows[2] - grid.rows[0];
  const int leap = advance / row_bytes;
  const uint8_t* end = patterns + windows.rows * pitch;
  for (int row = 0; row < min(leap, windows.rows); ++row) {
    for (int x = 0; x < windows.columns; x += kLanes) {
      const char* window = first + row * row_bytes + x * kLaneBytes;
      Three upper = strips_at(window, grid, 1);
      Three top = upper - strips_at(window, grid, 0);
      for (uint8_t* out = patterns + row * pitch + x; out < end; out += leap * pitch, window += advance) {
        const Three middle = strips_at(window, grid, 2), lower = strips_at(window, grid, 3);
        const I16x8 eight = patterns_of({top, middle - upper, lower - middle});
        store(out, as<U64x2>(narrow_unsigned(eight, eight))[0]);
        top = lower - middle;
        upper = lower;
      }
    }
  }
}

}  // namespace

OCELLUS_APART Bundle* run_lbp_stage(const QuantisedStage& stage, const Planes& planes, Bundle* first,
                                    Bundle* end, Slots& slots) {
  *end = {end[-1].position, 0};
  const char* data = planes.data;
  Packer packer(first);
  for (const Bundle* pair = first; pair < end; pair += 2) {
    const char* windows[2] = {data + pair[0].position, data + pair[1].position};
    U8x16 losses = {};
    for (const LbpNode& node : stage.lbp_nodes) {
      const LbpGrid grid = node.grid;
      const I16x8 low = settle(patterns_at(windows[0], grid));
      const Lanes right = goes_right(node, narrow_unsigned(low, patterns_at(windows[1], grid)));
      const Lanes lost =
          node.is_stump ? right & node.links.losses[1] : branch(node.links, ~right, right, 0, slots);
      losses = add_saturate(losses, as<U8x16>(lost));
    }
    const unsigned survivors = survivors_of(losses);
    OCELLUS_UNROLL
    for (int i = 0; i < 2; ++i) packer.add(pair[i].position, pair[i].alive & survivors >> kLanes * i);
  }
  return packer.finish();
}

bool has_only_stumps(const QuantisedStage& stage) {
  bool are_stumps = true;
  for (const LbpNode& node : stage.lbp_nodes) are_stumps = are_stumps && node.is_stump;
  return are_stumps;
}

Bundle* sweep_lbp_stage(const QuantisedStage& stage, const Planes& planes, Windows windows, Bundle* list) {
  const ScratchScope scope;
  const int pitch = round_up(windows.columns, 16), length = pitch * windows.rows;
  const int start = kLaneBytes * windows.first_column, row_bytes = kLaneBytes * planes.layout.stride;
  auto* patterns = allocate_array<uint8_t>(length);
  auto* losses = allocate_zeros<uint8_t>(length);
  for (const LbpNode& stored : stage.lbp_nodes) {
    find_all_patterns(stored.grid, planes.data + start, row_bytes, windows, patterns, pitch);
    const LbpNode node = stored;
    for (int i = 0; i < length; i += 16) {
      const Lanes lost = goes_right(node, load<U8x16>(patterns + i)) & node.links.losses[1];
      store(losses + i, add_saturate(load<U8x16>(losses + i), as<U8x16>(lost)));
    }
  }

  Packer packer(list);
  for (int row = 0; row < windows.rows; ++row, losses += pitch) {
    __builtin_memset(losses + windows.columns, kFatalByte, pitch - windows.columns);
    for (int x = 0; x < windows.columns; x += 16) {
      const unsigned survivors = survivors_of(load<U8x16>(losses + x));
      OCELLUS_UNROLL
      for (int i = 0; i < 16; i += kLanes)
        packer.add(start + row * row_bytes + kLaneBytes * (x + i), survivors >> i & 255);
    }
  }
  return packer.finish();
}

#endif

}  // namespace ocellus::cascade
