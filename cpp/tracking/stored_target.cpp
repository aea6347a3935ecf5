// The bytes of a prepared target. Numbers are little-endian, as WebAssembly has them.
//
//   Preamble
//   Header
//   n x 32 bytes    descriptors
//   n x Packed      keypoints
//   then            the image (see dpcm.cpp), and zeros up to a multiple of four bytes
//   512 bytes       from version 2 on: the mask, a bit for each cell, row by row, the lowest bit first
//
// Once the header has passed, any other bytes make a target that kernels can safely be given.

#include "core/image.h"
#include "core/simd.h"
#include "tracking/dpcm.h"
#include "tracking/mask.h"

namespace ocellus::tracking {

// "OCTG".
OCELLUS_SHARED constexpr int kMagic = 0x4754434F;
OCELLUS_SHARED constexpr int kVersion = 2;
OCELLUS_SHARED constexpr int kMaxBytes = 150000;
// A target is kept no larger than this, which is finer than a camera shows the whole of it.
OCELLUS_SHARED constexpr int kMaxSide = 1024;

// `length` is that of the whole, and `checksum` is of all that follows it.
OCELLUS_SHARED struct Preamble {
  uint32_t magic, version, length, checksum;
};

// Each pair is x and y. The first two are the target's region of its source. Then come the image's size, and
// its map to the source: scale and offset in x, and then in y. The first `distant_count` features are those
// of the smallest views.
OCELLUS_SHARED struct Header {
  float start[2], extent[2], size[2], to_source[4], count, distant_count;
};

// In the source, with its angle in radians.
struct Keypoint {
  float place[2], angle, size;
};

namespace {

// Its place is a share of the region, and its size a power of two.
struct Packed {
  uint16_t place[2];
  uint8_t angle, log_size;
};

// The units of `Packed`: steps across the region, in a radian, and in an octave.
constexpr double kPlaces = 65536, kAngles = 256 / 6.283185307179586;
constexpr float kSizes = 16;
constexpr int kDescriptorBytes = 32, kMaskBytes = kMaskCells / 8;
// That of any source.
constexpr int kMaxSourceSide = 16384;

// Where each part starts, and where the last one ends.
struct Layout {
  int descriptors = sizeof(Preamble) + sizeof(Header), keypoints, codes, mask, end;

  Layout(int count, int pixels, uint32_t version)
      : keypoints(descriptors + kDescriptorBytes * count),
        codes(keypoints + sizeof(Packed) * count),
        mask(round_up(codes + (pixels + 1) / 2, 4)),
        end(mask + (version > 1 ? kMaskBytes : 0)) {}
};

// Each step is one-to-one, so no change to a single word can leave it the same.
uint32_t checksum_of(const uint8_t* bytes, int length) {
  uint32_t sum = 0;
  for (int at = sizeof(Preamble); at < length; at += 4)
    sum = (sum ^ (sum >> 15) ^ load<uint32_t>(bytes + at)) * 0x9E3779B1;
  return sum;
}

// NaN is not.
bool is_whole_within(float value, float least, float most) {
  return value >= least && value <= most && value == __builtin_floorf(value);
}

bool covers_region(const Header& header, int axis) {
  const double extent = header.extent[axis], scale = header.to_source[2 * axis],
               offset = header.to_source[2 * axis + 1];
  return is_whole_within(header.start[axis], 0, kMaxSourceSide) &&
         is_whole_within(extent, 1, kMaxSourceSide) &&
         is_whole_within(header.size[axis], 3, min<float>(extent, kMaxSide)) &&
         abs(offset - header.start[axis]) <= scale && abs(header.size[axis] - extent / scale) <= 2;
}

}  // namespace

// The length of a target with so many features, and so many pixels in its image.
OCELLUS_EXPORT int tracking_stored_length(int count, int pixels) {
  return Layout(count, pixels, kVersion).end;
}

// `bytes` are zero, and have the stored length. Without a `mask`, every cell belongs to the object. The image
// becomes what `tracking_unpack` will give.
OCELLUS_EXPORT void tracking_pack(const Header& header, const uint8_t* descriptors, const Keypoint* keypoints,
                                  const Image& image, const uint8_t* mask, uint8_t* bytes) {
  const int count = header.count;
  const Layout layout(count, image.width * image.height, kVersion);
  store(bytes + sizeof(Preamble), header);
  __builtin_memcpy(bytes + layout.descriptors, descriptors, kDescriptorBytes * count);
  for (int i = 0; i < count; ++i) {
    const Keypoint& keypoint = keypoints[i];
    Packed packed;
    for (int axis = 0; axis < 2; ++axis)
      packed.place[axis] =
          static_cast<int>((keypoint.place[axis] - header.start[axis]) * kPlaces / header.extent[axis]);
    packed.angle = static_cast<int>(__builtin_rint(kAngles * keypoint.angle));
    packed.log_size = static_cast<int>(__builtin_rintf(kSizes * __builtin_log2f(keypoint.size)));
    store(bytes + layout.keypoints + i * sizeof packed, packed);
  }
  compress(image, bytes + layout.codes);
  for (int cell = 0; cell < kMaskCells; ++cell)
    bytes[layout.mask + cell / 8] |= (!mask || mask[cell]) << cell % 8;
  store(bytes, Preamble{kMagic, kVersion, static_cast<uint32_t>(layout.end), checksum_of(bytes, layout.end)});
}

// Whether any `length` bytes are a whole target, unaltered. It reads none beyond them. A checksum is easily
// forged, so the header must make sense by itself.
OCELLUS_EXPORT bool tracking_is_sound(const uint8_t* bytes, int length) {
  if (length < Layout(0, 0, 1).end) return false;
  const auto preamble = load<Preamble>(bytes);
  const auto header = load<Header>(bytes + sizeof preamble);
  return covers_region(header, 0) && covers_region(header, 1) &&
         is_whole_within(header.count, 1, kMaxBytes) &&
         is_whole_within(header.distant_count, 0, header.count) &&
         Layout(header.count, header.size[0] * header.size[1], preamble.version).end == length &&
         preamble.length == static_cast<uint32_t>(length) && preamble.checksum == checksum_of(bytes, length);
}

// `bytes` are sound, and the rest have the sizes that their header gives. Returns where the descriptors
// start.
OCELLUS_EXPORT int tracking_unpack(const uint8_t* bytes, Keypoint* keypoints, const Image& image,
                                   uint8_t* mask) {
  const auto header = load<Header>(bytes + sizeof(Preamble));
  const int count = header.count;
  const Layout layout(count, image.width * image.height, load<Preamble>(bytes).version);
  for (int i = 0; i < count; ++i) {
    const auto packed = load<Packed>(bytes + layout.keypoints + i * sizeof(Packed));
    for (int axis = 0; axis < 2; ++axis)
      keypoints[i].place[axis] = header.start[axis] + packed.place[axis] / kPlaces * header.extent[axis];
    keypoints[i].angle = packed.angle / kAngles;
    keypoints[i].size = __builtin_exp2f(packed.log_size / kSizes);
  }
  expand(bytes + layout.codes, image);
  for (int cell = 0; cell < kMaskCells; ++cell)
    mask[cell] = layout.mask == layout.end || (bytes[layout.mask + cell / 8] >> cell % 8 & 1) ? kInside : 0;
  return layout.descriptors;
}

}  // namespace ocellus::tracking
