/* Whoever knows the right answer: the problem's rules or its pair, the user's own reference
 * program, or a stored output. A reference that is not needed is checked against the problem's own
 * answers. What goes wrong with an oracle is never held against a subject. */
#pragma once

#include "fuzz/problem/rules.h"
#include "fuzz/run/subject.h"

#include <stdatomic.h>

/* The exit status with which the user's reference declares its input illegal. The validators of
 * problem packages use the same. */
enum { EXIT_ILLEGAL_INPUT = 43 };

/* How far the user's reference gets. It lies in memory that all jobs share. */
typedef struct {
    _Atomic long most_cells;     /* larger inputs are left out; 0 until the reference has trouble */
    _Atomic long answered_cells; /* of the largest input that it has answered */
    _Atomic long accepted;       /* the inputs that it has answered */
    _Atomic long refused;        /* those that it has declared illegal, as only it can tell */
    atomic_flag is_being_written;
    char trouble[400]; /* such as "the reference a.py is too slow on 8x10" */
    char input[20000]; /* on which it had that trouble; a longer one is cut */
} Reach;

typedef struct {
    Rules rules;        /* its `problem` is the oracle's */
    Subject *reference; /* may be NULL */
    Reach *reach;
    const char *stored; /* the answer to any input where nobody else has one; may be NULL */
    char *solved;       /* the latest output of the pair's solver; may be NULL */
} Oracle;

/* It takes over `reference`, which may be NULL. */
Oracle oracle_open(const Problem *problem, Subject *reference);
void oracle_close(Oracle *oracle);

#define OWNED_ORACLE __attribute__((cleanup(oracle_close)))

typedef enum {
    ORACLE_ANSWERED,
    ORACLE_TOO_COSTLY, /* the input is beyond the reference's reach */
    ORACLE_ILLEGAL,    /* the problem does not allow the input */
    ORACLE_FAILED      /* with the cause in the error, unless time is up */
} OracleReply;

/* A right answer. */
typedef struct {
    Answers values;     /* by the rules, where they are known */
    const char *tokens; /* where they are not: the output, until the oracle is next asked */
} Expected;

OracleReply oracle_ask(Oracle *oracle, const Input *input, Budget budget, Expected *expected,
                       Error *error);

/* Whether a judge would take the outcome of a run that ended normally. If it has `printed` text,
 * the checker's reading of that is added to the outcome. */
bool oracle_accepts(Oracle *oracle, const Input *input, const Expected *expected,
                    const char *printed, Outcome *outcome);

/* A whole right output, for the caller to free. If there is none it is NULL, and the error is empty
 * if the input is only too costly, or is illegal and was not asked in full. */
char *oracle_output(Oracle *oracle, const Input *input, Asking asking, Error *error);

/* 0 if the oracle has answered all that it was asked; else the cells up to which it did. */
long oracle_reached_cells(const Oracle *oracle);

/* A sentence on how far the reference got, for the caller to free; NULL if it had no trouble. */
char *oracle_reach_text(const Oracle *oracle);

/* Whether the reference has declared too many inputs illegal for the rest to make a fair search. */
bool oracle_starves_search(const Oracle *oracle);

/* A sentence on the share that it has declared illegal, for the caller to free; NULL if none. */
char *oracle_refusals_text(const Oracle *oracle);
