/* Reads what a run left behind: its output as answers, and its status and stderr as a cause. */
#pragma once

#include "fuzz/run/subject.h"
#include "fuzz/warden/protocol.h"

/* Ends the rig if the run shows that the program cannot be started on this machine at all. */
void outcome_read(const Format *format, const Launch *launch, const Reply *reply, int output_file,
                  int errors_file, Outcome *outcome);

/* `text` with the user's own file name wherever it names the built copy; the caller frees it. */
char *outcome_rename(const Launch *launch, const char *text);
