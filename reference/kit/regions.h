/* Regions, found without a search: each cell takes the least number among the cells that it is
 * joined with, tick after tick, until nothing changes. */
#pragma once

#include "reference/kit/naive.h"

typedef struct {
    Sheet numbers; /* of each cell's region, from 1; 0 for a cell that is in none */
    long count;
} NaiveRegions;

/* Cells that hold the same number, other than 0, are joined if one of the problem's moves leads
 * from the one to the other. */
NaiveRegions naive_regions(Naive *naive, Sheet kinds);

/* The same, shown as a frame. */
NaiveRegions naive_show_regions(Naive *naive, Sheet kinds);

/* Every cell is in a region. Neighbours are joined if their values differ by a gap in the range. */
NaiveRegions naive_regions_by_gap(Naive *naive, Sheet values, Range gaps);

/* The sum of `weights` over each region, in rising order. With NULL, each cell weighs 1. */
long *naive_region_totals(Naive *naive, NaiveRegions regions, Sheet weights);

/* 1 for each cell of a region that has no cell on the border. */
Sheet naive_enclosed(Naive *naive, NaiveRegions regions);
