/* Misbehaves in the way that its argument names. Otherwise it prints 1, which is right for "SD". */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static int descend(int depth) {
    volatile char frame[4096] = {1};
    return depth < 0 ? 0 : descend(depth + 1) + frame[depth % 4096];
}

static void leave_a_daemon(void) {
    if (fork()) return;
    setsid();
    signal(SIGTERM, SIG_IGN);
    if (fork()) _exit(0);
    sleep(300);
    _exit(0);
}

int main(int count, char **words) {
    const char *way = count > 1 ? words[1] : "";
    if (strstr(way, "daemon")) leave_a_daemon();
    while (!strstr(way, "deaf") && getchar() != EOF) {
    }
    while (strstr(way, "loop")) getpid();
    while (strstr(way, "flood")) puts("1 1 1 1 1 1 1 1");
    for (char *volatile kept; strstr(way, "hoard");) memset(kept = malloc(1 << 20), 1, 1 << 20);
    if (strstr(way, "sleep")) sleep(300);
    if (strstr(way, "recurse")) return descend(0);
    if (strstr(way, "abort")) abort();
    printf("%d\n", strstr(way, "erratic") ? getpid() : 1);
    return strstr(way, "status") ? 3 : 0;
}
