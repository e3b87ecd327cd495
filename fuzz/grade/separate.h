/* What a graded class has in common. */
#pragma once

#include "fuzz/grade/grade.h"

/* Numbers the failing rows' "group" from 1: the same verdict on the same maps. Returns how many
 * groups there are. */
int separate_groups(const Grades *grades);

/* Saves in `folder` a few maps that together fail every failing submission, and adds their paths.
 * They take the place of an earlier set there. */
bool separate_tests(const Grades *grades, const char *folder, Strings *paths, Error *error);
