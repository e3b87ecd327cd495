/* Time, and the user's request to stop. */
#pragma once

#include <stdbool.h>
#include <time.h>

/* Seconds on any clock; 0 if it cannot be read. */
double clock_read(clockid_t clock);

/* Seconds since some fixed moment. */
double clock_now(void);
void clock_sleep(double seconds);

/* From now on SIGINT, SIGTERM and SIGHUP only make interrupted() true and break blocking calls. */
void interrupts_catch(void);
bool interrupted(void);

/* Between these two, an earlier request to stop is set aside, so that work which keeps a result
 * can finish. A further request still counts. */
typedef int InterruptShield;
InterruptShield interrupts_shield(void);
void interrupts_unshield(InterruptShield shield);
