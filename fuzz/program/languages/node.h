/* What the languages that run on Node share. javascript.c defines it. */
#pragma once

#include "fuzz/program/build.h"

extern const Syntax NODE_SYNTAX;
extern const Symptoms NODE_SYMPTOMS;
extern const Extra NODE_EXTRAS[];

char *node_wrap(const Build *build);
bool node_compile(Build *build, Error *error);
bool node_plan(const Build *build, Launch *launch, Error *error);

#define RUNS_ON_NODE                                                                               \
    .litter = " node_modules ", .syntax = &NODE_SYNTAX, .tool = "node",                            \
    .install = BY_APT "nodejs", .ask_path = "-p process.execPath", .extras = NODE_EXTRAS,          \
    .slack_mb = 128, .symptoms = &NODE_SYMPTOMS, .wrap = node_wrap, .compile = node_compile,       \
    .plan = node_plan, .loads_parts = true, .can_edit = true
