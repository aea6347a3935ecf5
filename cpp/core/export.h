// The C interface. cpp/build.mjs turns what is marked here into cpp/built/interface.ts.
#pragma once

// Starts the declaration of a function that TypeScript calls. It takes and returns numbers, bools, shared
// enums, pointers and references. It goes into the module of its folder: see cpp/modules.mjs.
#define OCELLUS_EXPORT extern "C"

// Starts a declaration, at namespace scope, that TypeScript needs too:
//   OCELLUS_SHARED constexpr int kTwoWords = 16;       TWO_WORDS; the value is a literal
//   OCELLUS_SHARED enum class Name { kTwoWords };      Name['two-words']; members have no explicit values
//   OCELLUS_SHARED struct Name {                       Name, a type and a layout, with twoWords
//     float two_words, matrix[9];                      numbers, bools, pointers, shared enums and structs,
//   };                                                 or flat arrays of them, with no initialisers
// Inside a namespace such as ocellus::hog, the names gain its prefix: HOG_TWO_WORDS and HogName.
#define OCELLUS_SHARED
