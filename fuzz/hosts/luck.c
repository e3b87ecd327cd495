/* Linked beside a user's C or C++ program, this shows whether the program's answer depends on
 * memory that it never set. The program is built with AddressSanitizer, in a way that makes each
 * access a call to this file. It is compiled on the user's machine, on its own.
 *
 * A fresh process finds zeros in most such memory. Here it finds garbage: the sanitizer fills the
 * heap, the compiler fills local variables, and this file fills what is read outside an array. The
 * program always goes on, so a bad read whose value does not matter changes no answer.
 *
 * A *site* is an instruction that reads such memory; sites are numbered from 0 as they are met.
 * fuzz/program/luck.c sets these variables, and reads the lines that begin with "gridfuzz:".
 *   GRIDFUZZ_GARBAGE  the byte to fill with; without it the program only shows that it can start
 *   GRIDFUZZ_ZEROS    this many sites read zeros after all, and the last of them prints its stack
 */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

/* The sanitizer's library has these. Its header may not be installed. */
void get_shadow_mapping(size_t *scale, size_t *offset) __asm__("__asan_get_shadow_mapping");
void poison_memory(const void *start, size_t size) __asm__("__asan_poison_memory_region");
void report_error(void *pc, void *frame, void *stack, void *address, int is_write,
                  size_t size) __asm__("__asan_report_error");
void print_stack_trace(void) __asm__("__sanitizer_print_stack_trace");

/* The sanitizer has one shadow byte for each granule. It is 0 if the program may use the whole
 * granule, a count if it may use only the first bytes, and else a negative code. */
enum { GRANULE = 8, BESIDE_HEAP_BLOCK = (int8_t)0xfa, FREED = (int8_t)0xfd };

/* The compiler's own byte for local variables. */
enum { GARBAGE_OF_LOCALS = 0xfe };

enum {
    MOST_SITES = 16,
    MOST_REPORTS = 8, /* the sanitizer ends a program after some more */
    TOUCHED_SLOTS = 1 << 14,
    MARGIN_BYTES = 1 << 20
};

typedef struct {
    void *items[MOST_SITES];
    int count;
} Instructions;

/* A whole row before or past a global table lies beyond the sanitizer's own margins. So all globals
 * get wide ones: the linker puts this file's statics first, and common variables last. */
static struct {
    size_t shadow_offset;
    unsigned char garbage;
    int zeros;
    Instructions sites, reported;

    /* The bytes outside arrays that have been filled or written, and now keep their values. */
    uintptr_t touched[TOUCHED_SLOTS];
    int touched_count;

    _Alignas(64) char margin[MARGIN_BYTES];
} state;
_Alignas(64) char gridfuzz_last_margin[MARGIN_BYTES] __attribute__((common));

static int number_in(const char *variable) {
    const char *text = getenv(variable);
    return text ? (int)strtol(text, NULL, 10) : 0;
}

__attribute__((constructor(101))) static void begin(void) {
    size_t scale = 0;
    get_shadow_mapping(&scale, &state.shadow_offset);
    state.garbage = (unsigned char)number_in("GRIDFUZZ_GARBAGE");
    state.zeros = number_in("GRIDFUZZ_ZEROS");
    if (!state.garbage) _exit(0);

    poison_memory(state.margin, MARGIN_BYTES);
    poison_memory(gridfuzz_last_margin, MARGIN_BYTES);
}

static inline int8_t shadow_of(uintptr_t address) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    return *(int8_t *)(address / GRANULE + state.shadow_offset);
}

static inline bool is_forbidden(const unsigned char *byte) {
    int8_t shadow = shadow_of((uintptr_t)byte);
    return shadow && (int8_t)((uintptr_t)byte % GRANULE) >= shadow;
}

static inline bool is_all(const unsigned char *bytes, size_t size, unsigned char value) {
    for (size_t i = 0; i < size; i++)
        if (bytes[i] != value) return false;
    return true;
}

/* The instruction's number, which is new if it equals the count before the call; or -1. */
static int number_of(Instructions *known, void *pc, int most) {
    for (int i = 0; i < known->count; i++)
        if (known->items[i] == pc) return i;
    if (known->count == most) return -1;
    known->items[known->count] = pc;
    return known->count++;
}

/* Returns whether this is the byte's first touch. Once the table is half full, none is. */
static bool touch(const unsigned char *byte) {
    uintptr_t address = (uintptr_t)byte;
    uintptr_t slot = address * 2654435761U % TOUCHED_SLOTS;
    while (state.touched[slot] && state.touched[slot] != address) slot = (slot + 1) % TOUCHED_SLOTS;
    if (state.touched[slot] || state.touched_count == TOUCHED_SLOTS / 2) return false;
    state.touched[slot] = address;
    state.touched_count++;
    return true;
}

/* Between heap blocks lie the allocator's own records, each in 16 aligned bytes that are never all
 * zero. Freed memory keeps its values, as it does in a judge's allocator. */
static bool may_fill(const unsigned char *byte) {
    enum { RECORD_BYTES = 16 };
    const unsigned char *record = byte - (uintptr_t)byte % RECORD_BYTES;
    if (shadow_of((uintptr_t)byte) == FREED) return false;
    if (shadow_of((uintptr_t)record) != BESIDE_HEAP_BLOCK) return true;

    for (int i = 0; i < RECORD_BYTES; i++)
        if (record[i] && record[i] != state.garbage) return false;
    return true;
}

/* The margin of a constant lies in a page that cannot be written. */
static void set_byte(unsigned char *byte, unsigned char value) {
    extern unsigned char data_start[];
    if (*byte == value) return;

    size_t page = (size_t)getpagesize();
    bool is_constant = (uintptr_t)byte < (uintptr_t)data_start;
    int any_access = PROT_READ | PROT_WRITE | PROT_EXEC;
    if (!is_constant || mprotect(byte - (uintptr_t)byte % page, page, any_access) == 0)
        *byte = value;
}

static void report(void *pc, unsigned char *bytes, size_t size, bool is_write) {
    int count = state.reported.count;
    if (number_of(&state.reported, pc, MOST_REPORTS) == count)
        report_error(pc, __builtin_frame_address(0), &count, bytes, is_write, size);
}

/* Returns whether the site is to read zeros. */
static bool meet_site(void *pc, const char *what_it_reads) {
    int count = state.sites.count;
    int number = number_of(&state.sites, pc, MOST_SITES);
    if (number == count) dprintf(STDERR_FILENO, "gridfuzz: site %d\n", number);
    if (number == count && number == state.zeros - 1) {
        dprintf(STDERR_FILENO, "gridfuzz: it reads %s\n", what_it_reads);
        print_stack_trace();
    }
    return number >= 0 && number < state.zeros;
}

__attribute__((noinline)) static void read_outside(void *pc, unsigned char *bytes, size_t size) {
    report(pc, bytes, size, false);
    bool gets_zeros = meet_site(pc, "outside an array");
    for (unsigned char *byte = bytes; byte < bytes + size; byte++) {
        if (!is_forbidden(byte) || !may_fill(byte)) continue;
        if (touch(byte)) set_byte(byte, state.garbage);
        if (gets_zeros && *byte == state.garbage) set_byte(byte, 0);
    }
}

/* The program may have stored this very value itself, so it is changed only on request. */
__attribute__((noinline)) static void read_unset(void *pc, unsigned char *bytes, size_t size) {
    if (!meet_site(pc, "memory that was never set")) return;
    for (size_t i = 0; i < size; i++) set_byte(bytes + i, 0);
}

__attribute__((noinline)) static void write_outside(void *pc, unsigned char *bytes, size_t size) {
    report(pc, bytes, size, true);
    for (size_t i = 0; i < size; i++) touch(bytes + i);
}

static inline void before_read(void *pc, unsigned char *bytes, size_t size) {
    if (is_forbidden(bytes) || is_forbidden(bytes + size - 1))
        read_outside(pc, bytes, size);
    else if (is_all(bytes, size, state.garbage) || is_all(bytes, size, GARBAGE_OF_LOCALS))
        read_unset(pc, bytes, size);
}

static inline void before_write(void *pc, unsigned char *bytes, size_t size) {
    if (is_forbidden(bytes) || is_forbidden(bytes + size - 1)) write_outside(pc, bytes, size);
}

/* These take the place of the sanitizer's own. */
#define HOOK(name, action, size, ...)                                                              \
    void name(__VA_ARGS__) __asm__("__asan_" #name "_noabort");                                    \
    void name(__VA_ARGS__) {                                                                       \
        if (size) action(__builtin_return_address(0), bytes, size);                                \
    }
#define HOOKS(size)                                                                                \
    HOOK(load##size, before_read, size, unsigned char *bytes)                                      \
    HOOK(store##size, before_write, size, unsigned char *bytes)

HOOKS(1)
HOOKS(2)
HOOKS(4)
HOOKS(8)
HOOKS(16)
HOOK(loadN, before_read, size, unsigned char *bytes, size_t size)
HOOK(storeN, before_write, size, unsigned char *bytes, size_t size)
