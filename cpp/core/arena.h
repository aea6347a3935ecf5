// All working memory: a bump allocator that TypeScript rewinds after every call.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "core/export.h"

namespace ocellus {

// Uninitialised and 16-byte aligned. When memory cannot grow it traps, which TypeScript reports.
OCELLUS_EXPORT void* arena_allocate(double bytes);
inline void* allocate(uint64_t bytes) { return arena_allocate(static_cast<double>(bytes)); }

OCELLUS_EXPORT uintptr_t arena_mark();
// Frees everything allocated since `mark`.
OCELLUS_EXPORT void arena_rewind(uintptr_t mark);

template <class T>
T* allocate_array(uint64_t count) {
  return static_cast<T*>(allocate(count * sizeof(T)));
}

template <class T>
T* allocate_zeros(uint64_t count) {
  return static_cast<T*>(__builtin_memset(allocate_array<T>(count), 0, count * sizeof(T)));
}

// Frees what was allocated during its life. Not for a kernel that returns a List.
class ScratchScope {
 public:
  ScratchScope() = default;
  ScratchScope(const ScratchScope&) = delete;
  ~ScratchScope() { arena_rewind(mark_); }

 private:
  uintptr_t mark_ = arena_mark();
};

// Results whose number is not known in advance.
template <class T>
struct List {
  T* items;
  int count;
  int capacity;

  static List& create() { return *allocate_zeros<List>(1); }

  // Returns the end of the list, with room for `extra` more items. The caller adds to `count`.
  T* reserve(int extra) {
    if (count + extra > capacity) {
      capacity = 2 * count + extra;
      T* larger = allocate_array<T>(capacity);
      if (count > 0) __builtin_memcpy(larger, items, count * sizeof(T));
      items = larger;
    }
    return items + count;
  }

  void push(const T& item) {
    *reserve(1) = item;
    ++count;
  }
};

// How every List starts.
OCELLUS_SHARED struct ListHead {
  void* items;
  int count;
};
static_assert(offsetof(List<char>, items) == offsetof(ListHead, items) &&
              offsetof(List<char>, count) == offsetof(ListHead, count));

}  // namespace ocellus
