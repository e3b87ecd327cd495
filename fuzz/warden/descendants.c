#include "fuzz/warden/descendants.h"

#include "grid/memory.h"

#include <dirent.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct {
    pid_t pid, parent;
    char state;
    long ticks, pages;
} Member;

static bool read_member(const char *pid, Member *member) {
    /* Numbered as in proc(5). */
    enum { PARENT = 4, USER_TICKS = 14, CHILD_SYSTEM_TICKS = 17, RESIDENT_PAGES = 24 };
    char text[1024];
    snprintf(text, sizeof text, "/proc/%s/stat", pid);
    int file = open(text, O_RDONLY | O_CLOEXEC);
    if (file < 0) return false;
    ssize_t length = read(file, text, sizeof text - 1);
    close(file);
    text[MAX_OF(length, 0)] = '\0';
    char *cursor = strrchr(text, ')');
    if (!cursor) return false;
    *member = (Member){.pid = (pid_t)strtol(pid, NULL, 10), .state = cursor[2]};
    cursor += 3;
    for (int field = PARENT; field <= RESIDENT_PAGES; field++) {
        long value = strtol(cursor, &cursor, 10);
        if (field == PARENT) member->parent = (pid_t)value;
        if (field >= USER_TICKS && field <= CHILD_SYSTEM_TICKS) member->ticks += value;
        if (field == RESIDENT_PAGES) member->pages = value;
    }
    return true;
}

/* Lists every process, then gathers the descendants at the front. Returns how many those are. */
static size_t list_descendants(pid_t spared, const Member **descendants) {
    static Member *all;
    static size_t capacity;
    size_t count = 0, found = 0;
    DIR *processes = opendir("/proc");
    for (struct dirent *entry; processes && (entry = readdir(processes));) {
        all = memory_reserve(all, &capacity, count + 1, sizeof *all);
        count += entry->d_name[0] >= '1' && entry->d_name[0] <= '9' &&
                 read_member(entry->d_name, &all[count]);
    }
    if (processes) closedir(processes);
    for (size_t done = 0; done <= found; done++) {
        pid_t parent = done ? all[done - 1].pid : getpid();
        for (size_t i = found; i < count; i++) {
            Member member = all[i];
            if (member.parent != parent || member.pid == spared) continue;
            all[i] = all[found];
            all[found++] = member;
        }
    }
    *descendants = all;
    return found;
}

Usage descendants_usage(pid_t spared) {
    Usage usage = {0};
    const Member *descendants = NULL;
    for (size_t i = list_descendants(spared, &descendants); i--;) {
        usage.cpu_seconds += (double)descendants[i].ticks / (double)sysconf(_SC_CLK_TCK);
        usage.resident_mb += (double)descendants[i].pages * getpagesize() / (1 << 20);
        usage.is_busy |= descendants[i].state == 'R' || descendants[i].state == 'D';
    }
    return usage;
}

/* False also where the kernel does not list children. */
static bool surely_has_no_other_child(pid_t spared) {
    static int children = -2;
    if (children == -2) children = open("/proc/thread-self/children", O_RDONLY | O_CLOEXEC);
    char text[64] = "", *end = NULL;
    if (pread(children, text, sizeof text - 1, 0) < 0) return false;
    return strtol(text, &end, 10) == spared && strtol(end, NULL, 10) == 0;
}

void descendants_kill(pid_t spared) {
    const Member *descendants = NULL;
    for (size_t count;
         !surely_has_no_other_child(spared) && (count = list_descendants(spared, &descendants));) {
        for (size_t i = 0; i < count; i++) kill(descendants[i].pid, SIGKILL);
        for (size_t i = 0; i < count; i++) waitpid(descendants[i].pid, NULL, 0);
    }
}
