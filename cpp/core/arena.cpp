#include "core/arena.h"

#if __has_feature(address_sanitizer)
#include <stdlib.h>
#else
extern "C" unsigned char __heap_base;  // NOLINT(bugprone-reserved-identifier): the linker defines it
#endif

namespace ocellus {
namespace {

bool exhausted = false;
uintptr_t peak = 0;

[[noreturn]] void give_up() {
  exhausted = true;
  __builtin_trap();
}

}  // namespace

#if __has_feature(address_sanitizer)

// Every buffer is a block of its own here, so that the sanitizer sees both of its ends.
namespace {
constexpr uintptr_t kMaxBlocks = 1 << 16;
void* blocks[kMaxBlocks];
uintptr_t block_count = 0;
}  // namespace

void* arena_allocate(double bytes) {
  if (block_count == kMaxBlocks || bytes > INT32_MAX ||
      posix_memalign(&blocks[block_count], 16, static_cast<size_t>(bytes)))
    give_up();
  return blocks[block_count++];
}

uintptr_t arena_mark() { return block_count; }

void arena_rewind(uintptr_t mark) {
  while (block_count > mark) free(blocks[--block_count]);
}

#else

namespace {
constexpr uint64_t kPageBytes = 65536;
unsigned char* top = &__heap_base;
}  // namespace

void* arena_allocate(double bytes) {
  const uint64_t rounded = (static_cast<uint64_t>(bytes) + 15) & ~uint64_t{15};
  const uint64_t pages = (arena_mark() + rounded + kPageBytes - 1) / kPageBytes;
  const uint64_t held = __builtin_wasm_memory_size(0);
  if (pages > held &&
      (pages > INT32_MAX / kPageBytes || __builtin_wasm_memory_grow(0, pages - held) == SIZE_MAX)) {
    give_up();
  }
  void* block = top;
  top += rounded;
  if (arena_mark() > peak) peak = arena_mark();
  return block;
}

uintptr_t arena_mark() { return reinterpret_cast<uintptr_t>(top); }

void arena_rewind(uintptr_t mark) { top -= arena_mark() - mark; }

#endif

// The most memory in use since this was last asked.
OCELLUS_EXPORT uintptr_t arena_take_peak() {
  const uintptr_t highest = peak;
  peak = 0;
  return highest;
}

// Whether the last trap came from a failed allocation. Asking clears it.
OCELLUS_EXPORT bool arena_was_exhausted() {
  const bool was = exhausted;
  exhausted = false;
  return was;
}

}  // namespace ocellus
