/* Reads a problem from its descriptor; docs/adding-a-problem.md has the keys. */
#pragma once

#include "fuzz/run/oracle.h"

/* Every key that a descriptor may have, parted by blanks. */
extern const char DESCRIPTOR_KEYS[];

/* NULL, naming the key and the cause, if it is bad or describes what the rig does not support. */
Problem *descriptor_read(const char *path, Error *error);

/* The same for its text; `path` names it in messages. */
Problem *descriptor_parse(const char *path, const char *text, Error *error);

/* Checks that the inputs of the problem's examples are legal, and that the oracle gives their
 * outputs. Reading a descriptor already checks as much as its rules can tell. */
bool descriptor_check_examples(Oracle *oracle, Error *error);

/* The path of the folder's problem.json, whose name may be in any case. The caller frees it. */
char *descriptor_path(const char *folder);
