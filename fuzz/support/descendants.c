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

#define OWN_CHILDREN "/proc/thread-self/children"

/* A process, or one of its threads. */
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

static void add_member(Members *members, Member member) {
    members->items =
        memory_reserve(members->items, &members->capacity, members->count + 1, sizeof member);
    members->items[members->count++] = member;
}

/* All processes, or all threads of one. */
static Members list_members(const char *folder) {
    Members all = {0};
    DIR *entries = opendir(folder);
    if (!entries) return all;

    for (struct dirent *entry = readdir(entries); entry; entry = readdir(entries)) {
        bool is_number = entry->d_name[0] >= '1' && entry->d_name[0] <= '9';
        Member member;
        if (is_number && read_member(folder, entry->d_name, &member)) add_member(&all, member);
    }
    closedir(entries);
    return all;
}

/* Reads the list of children that the kernel keeps for each thread. */
static void add_listed_children(pid_t parent, pid_t spared, Members *found) {
    OWNED char *folder = text_format("/proc/%d/task", parent);
    OWNED_STRINGS Strings threads = {0};
    folder_list(folder, "", &threads, NULL);

    OWNED_STRINGS Strings children = {0};
    for (int i = 0; i < threads.count; i++) {
        OWNED char *path = path_join(threads.items[i], "children");
        OWNED char *list = file_read(path, NULL, NULL);
        if (list) strings_add_words(&children, list);
    }

    for (int i = 0; i < children.count; i++) {
        Member child;
        bool is_child = read_member("/proc", children.items[i], &child) && child.parent == parent;
        if (is_child && child.pid != spared) add_member(found, child);
    }
}

static void add_children_among(const Members *all, pid_t parent, pid_t spared, Members *found) {
    for (size_t i = 0; i < all->count; i++)
        if (all->items[i].parent == parent && all->items[i].pid != spared)
            add_member(found, all->items[i]);
}

static Members list_descendants(pid_t ancestor, pid_t spared) {
    /* On a kernel without those lists, every process of the machine is read, once. */
    bool has_lists = file_exists(OWN_CHILDREN);
    Members all = has_lists ? (Members){0} : list_members("/proc");

    /* The list also serves as the queue. */
    Members found = {0};
    for (size_t done = 0; done <= found.count; done++) {
        pid_t parent = done ? found.items[done - 1].pid : ancestor;
        if (has_lists)
            add_listed_children(parent, spared, &found);
        else
            add_children_among(&all, parent, spared, &found);
    }

    free(all.items);
    return found;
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
    /* This is asked after every run of a program, so the list stays open. */
    enum { NOT_OPENED = -2 };
    static int list = NOT_OPENED;
    if (list == NOT_OPENED) list = open(OWN_CHILDREN, O_RDONLY | O_CLOEXEC);

    char text[64] = "";
    if (pread(list, text, sizeof text - 1, 0) < 0) return false;

    char *rest = NULL;
    long first = strtol(text, &rest, 10);
    long second = strtol(rest, NULL, 10);
    return first == spared && !second;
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
