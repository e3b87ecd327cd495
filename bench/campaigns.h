/* Campaigns for the benchmarks, with their state in a scratch folder. */
#pragma once

#include "bench/require.h"
#include "fuzz/campaign/campaign.h"
#include "fuzz/program/solution.h"

/* With the problem's rules as its oracle. */
Judge the_solution(const Problem *problem, Solution solution);
Judge the_mistake(const Problem *problem, const char *name);
void close_judge(Judge *judge);

#define OWNED_JUDGE __attribute__((cleanup(close_judge)))

/* Fills in the folder and the shard. The result is valid until the next call. */
Campaign *campaign_afresh(Judge *judge, CampaignOptions options);

/* The shipped one, in the order of a campaign. */
Corpus the_corpus(const Problem *problem);

/* A sample program's name opens with its problem's. */
const Problem *problem_of_program(const char *path);
