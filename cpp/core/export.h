#pragma once

// Marks a function of the module's C interface. References cross it as pointers.
#define OCELLUS_EXPORT extern "C" __attribute__((used, visibility("default")))
