#include "fuzz/support/descendants.h"

#include "fuzz/support/clock.h"
#include "fuzz/support/files.h"
#include "grid/memory.h"

#include <dirent.h>
#include <fcntl.h>
#include <linux/kcmp.h>
#include <signal.h>
#include <string.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct {
    pid_t pid, parent;
    char state;
    long ticks, pages;
} Member;

/* `folder` is /proc, or the folder of a process's threads. */
static bool read_member(const char *folder, const char *pid, Member *member) {
    /* Numbered as in proc(5). */
    enum { PARENT = 4, USER_TICKS = 14, CHILD_SYSTEM_TICKS = 17, RESIDENT_PAGES = 24 };

    char text[1024];
    snprintf(text, sizeof text, "%s/%s/stat", folder, pid);
    int file = open(text, O_RDONLY | O_CLOEXEC);
    if (file < 0) return false;
    ssize_t length = read(file, text, sizeof text - 1);
    close(file);
    text[MAX_OF(length, 0)] = '\0';

    /* The fields follow the program's name, which may itself hold brackets. */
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

typedef struct {
    Member *items;
    size_t count, capacity;
} Members;

static Members list_members(const char *folder) {
    Members all = {0};
    DIR *entries = opendir(folder);
    for (struct dirent *entry; entries && (entry = readdir(entries));) {
        all.items = memory_reserve(all.items, &all.capacity, all.count + 1, sizeof(Member));
        all.count += entry->d_name[0] >= '1' && entry->d_name[0] <= '9' &&
                     read_member(folder, entry->d_name, &all.items[all.count]);
    }
    if (entries) closedir(entries);
    return all;
}

static Members list_descendants(pid_t ancestor, pid_t spared) {
    Members all = list_members("/proc");
    /* The descendants gather at the front of the list, which also serves as the queue. */
    size_t found = 0;
    for (size_t done = 0; done <= found; done++) {
        pid_t parent = done ? all.items[done - 1].pid : ancestor;
        for (size_t i = found; i < all.count; i++) {
            Member member = all.items[i];
            if (member.parent != parent || member.pid == spared) continue;
            all.items[i] = all.items[found];
            all.items[found++] = member;
        }
    }
    all.count = found;
    return all;
}

/* A process's own state is that of its first thread, which in a JVM only ever waits. */
static bool has_busy_thread(pid_t pid) {
    char folder[64];
    snprintf(folder, sizeof folder, "/proc/%d/task", pid);
    Members threads = list_members(folder);
    bool is_busy = false;
    for (size_t i = 0; i < threads.count; i++)
        is_busy |= threads.items[i].state == 'R' || threads.items[i].state == 'D';
    free(threads.items);
    return is_busy;
}

static double resident_mb(const Member *member) {
    return (double)member->pages * getpagesize() / (1 << 20);
}

/* Its resident memory, with each shared page divided among the processes that map it. Between vfork
 * and exec, a child has no memory but its parent's. */
static double proportional_mb(const Member *member) {
    if (syscall(SYS_kcmp, member->pid, member->parent, KCMP_VM, 0, 0) == 0) return 0;
    OWNED char *path = text_format("/proc/%d/smaps_rollup", member->pid);
    OWNED char *text = file_read(path, NULL, NULL);
    const char *line = text ? strstr(text, "\nPss:") : NULL;
    return line ? strtod(line + strlen("\nPss:"), NULL) / 1024 : 0;
}

Usage descendants_usage(pid_t ancestor, pid_t spared) {
    Usage usage = {0};
    double largest_mb = 0;
    Members members = list_descendants(ancestor, spared);

    for (size_t i = 0; i < members.count; i++) {
        const Member *member = &members.items[i];
        usage.cpu_seconds += (double)member->ticks / (double)sysconf(_SC_CLK_TCK);
        usage.is_busy = usage.is_busy || has_busy_thread(member->pid);
        largest_mb = MAX_OF(largest_mb, resident_mb(member));
        if (members.count > 1) usage.resident_mb += proportional_mb(member);
    }

    usage.resident_mb = MAX_OF(usage.resident_mb, largest_mb);
    free(members.items);
    return usage;
}

Usage descendant_usage(pid_t pid) {
    Usage usage = {0};
    clockid_t clock;
    if (clock_getcpuclockid(pid, &clock) == 0) usage.cpu_seconds = clock_read(clock);
    char name[16];
    Member member;
    snprintf(name, sizeof name, "%d", pid);
    if (read_member("/proc", name, &member)) usage.resident_mb = resident_mb(&member);
    return usage;
}

/* False also where the kernel does not list children. */
static bool surely_has_no_other_child(pid_t spared) {
    static int children = -2;
    if (children == -2) children = open("/proc/thread-self/children", O_RDONLY | O_CLOEXEC);
    char text[64] = "";
    char *end = NULL;
    if (pread(children, text, sizeof text - 1, 0) < 0) return false;
    return strtol(text, &end, 10) == spared && strtol(end, NULL, 10) == 0;
}

void descendants_kill(pid_t spared) {
    for (size_t count = 1; count && !surely_has_no_other_child(spared);) {
        Members members = list_descendants(getpid(), spared);
        count = members.count;
        for (size_t i = 0; i < count; i++) kill(members.items[i].pid, SIGKILL);
        for (size_t i = 0; i < count; i++) waitpid(members.items[i].pid, NULL, 0);
        free(members.items);
    }
}
