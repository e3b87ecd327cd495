/* Reads a problem from its descriptor; docs/adding-a-problem.md has the keys. */
#pragma once

#include "fuzz/problem/problem.h"

/* NULL, naming the key and the cause, if it is bad or describes what the rig does not support. */
Problem *descriptor_read(const char *path, Error *error);
