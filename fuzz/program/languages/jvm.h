/* What the languages on the Java virtual machine share. java.c defines it. */
#pragma once

#include "fuzz/program/build.h"

extern const Symptoms JVM_SYMPTOMS;
extern const Extra JVM_EXTRAS[];

enum { JVM_SLACK_MB = 128 };

/* Adds the command of the machine at `java`, up to and with its option for the class path. */
void jvm_add_command(const Build *build, const char *java, Launch *launch, Words *words);
