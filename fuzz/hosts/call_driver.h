/* Follows a user's C or C++ function in its file, and is followed by the main function that
 * fuzz/program/languages/c_call.c writes. For each type of grid/format.h, it has a way to read an
 * argument in the form that the sites use, to pass it, and to print a result. */
#undef main
#undef int

#ifdef __cplusplus
extern "C" {
#include "call_io.h"
}

#include <string>
#include <vector>

template <class GridfuzzRow> static GridfuzzRow gridfuzz_read_row() {
    GridfuzzArgument gridfuzz = gridfuzz_read_argument();
    return GridfuzzRow(gridfuzz.cells, gridfuzz.cells + gridfuzz.count);
}

template <class GridfuzzRow> static std::vector<GridfuzzRow> gridfuzz_read_rows() {
    GridfuzzArgument gridfuzz = gridfuzz_read_argument();
    std::vector<GridfuzzRow> gridfuzz_rows((unsigned)gridfuzz.rows);
    for (GridfuzzRow &gridfuzz_row : gridfuzz_rows) {
        gridfuzz_row = GridfuzzRow(gridfuzz.cells, gridfuzz.cells + *gridfuzz.sizes);
        gridfuzz.cells += *gridfuzz.sizes++;
    }
    return gridfuzz_rows;
}

#define gridfuzz_read_int() *gridfuzz_read_argument().cells
#define gridfuzz_read_list() gridfuzz_read_row<std::vector<int>>()
#define gridfuzz_read_string() gridfuzz_read_row<std::string>()
#define gridfuzz_read_ints() gridfuzz_read_rows<std::vector<int>>()
#define gridfuzz_read_chars() gridfuzz_read_rows<std::vector<char>>()
#define gridfuzz_read_strings() gridfuzz_read_rows<std::string>()

#define GRIDFUZZ_READ(type, name) auto name = gridfuzz_read_##type()
#define GRIDFUZZ_PASS(type, name) name

#ifdef GRIDFUZZ_LEETCODE
#define GRIDFUZZ_FUNCTION(name) Solution().name
#else
#define GRIDFUZZ_FUNCTION(name) name
#endif

static inline void gridfuzz_print_value(const std::vector<int> &gridfuzz_row) {
    gridfuzz_print_row(gridfuzz_row.data(), (int)gridfuzz_row.size(), GRIDFUZZ_NUMBERS);
}

static inline void gridfuzz_print_value(const std::vector<char> &gridfuzz_row) {
    gridfuzz_print_row(gridfuzz_row.data(), (int)gridfuzz_row.size(), GRIDFUZZ_CHARACTERS);
}

static inline void gridfuzz_print_value(const std::string &gridfuzz_row) {
    gridfuzz_print_row(gridfuzz_row.data(), (int)gridfuzz_row.size(), GRIDFUZZ_STRING);
}

template <class GridfuzzRow>
static void gridfuzz_print_value(const std::vector<GridfuzzRow> &gridfuzz_rows) {
    gridfuzz_print("[");
    for (const GridfuzzRow &gridfuzz_row : gridfuzz_rows) {
        if (&gridfuzz_row != gridfuzz_rows.data()) gridfuzz_print(",");
        gridfuzz_print_value(gridfuzz_row);
    }
    gridfuzz_print("]");
}

#define GRIDFUZZ_RETURN_AS(type, call)                                                             \
    type gridfuzz_result = call;                                                                   \
    gridfuzz_print_value(gridfuzz_result)

#define GRIDFUZZ_RETURN_list(function, ...)                                                        \
    GRIDFUZZ_RETURN_AS(std::vector<int>, function(__VA_ARGS__))
#define GRIDFUZZ_RETURN_string(function, ...) GRIDFUZZ_RETURN_AS(std::string, function(__VA_ARGS__))
#define GRIDFUZZ_RETURN_ints(function, ...)                                                        \
    GRIDFUZZ_RETURN_AS(std::vector<std::vector<int>>, function(__VA_ARGS__))
#define GRIDFUZZ_RETURN_strings(function, ...)                                                     \
    GRIDFUZZ_RETURN_AS(std::vector<std::string>, function(__VA_ARGS__))
#define GRIDFUZZ_RETURN_void(function, ...)                                                        \
    function(__VA_ARGS__);                                                                         \
    gridfuzz_print_value(gridfuzz_0)

#else
#include "call_io.h"

/* An argument as rows of numbers. A number, a flat list or a string is a single row. */
typedef struct {
    GridfuzzKind kind;
    int size, *sizes;
    void **rows;
} GridfuzzArray;

static GridfuzzArray gridfuzz_map; /* the latest argument that has several rows */

static inline GridfuzzArray gridfuzz_copy_rows(const int *cells, const int *sizes, int size,
                                               GridfuzzKind kind) {
    GridfuzzArray array = {kind, size, gridfuzz_allocate(size, sizeof(int)),
                           gridfuzz_allocate(size, sizeof(void *))};
    for (int row = 0; row < size; row++) {
        array.sizes[row] = sizes[row];
        array.rows[row] = gridfuzz_copy(cells, sizes[row], kind);
        cells += sizes[row];
    }
    return array;
}

static inline GridfuzzArray gridfuzz_read_row(GridfuzzKind kind) {
    GridfuzzArgument argument = gridfuzz_read_argument();
    return gridfuzz_copy_rows(argument.cells, &argument.count, 1, kind);
}

static inline GridfuzzArray gridfuzz_read_rows(GridfuzzKind kind) {
    GridfuzzArgument argument = gridfuzz_read_argument();
    gridfuzz_map = gridfuzz_copy_rows(argument.cells, argument.sizes, argument.rows, kind);
    return gridfuzz_map;
}

/* Strings need no `sizes`. */
static inline void gridfuzz_print_rows(GridfuzzArray array) {
    gridfuzz_print("[");
    for (int row = 0; row < array.size; row++) {
        if (row) gridfuzz_print(",");
        gridfuzz_print_row(array.rows[row], array.kind == GRIDFUZZ_STRING ? -1 : array.sizes[row],
                           array.kind);
    }
    gridfuzz_print("]");
}

#define gridfuzz_read_int() gridfuzz_read_row(GRIDFUZZ_NUMBERS)
#define gridfuzz_read_list() gridfuzz_read_row(GRIDFUZZ_NUMBERS)
#define gridfuzz_read_string() gridfuzz_read_row(GRIDFUZZ_STRING)
#define gridfuzz_read_ints() gridfuzz_read_rows(GRIDFUZZ_NUMBERS)
#define gridfuzz_read_chars() gridfuzz_read_rows(GRIDFUZZ_CHARACTERS)
#define gridfuzz_read_strings() gridfuzz_read_rows(GRIDFUZZ_STRING)

#define GRIDFUZZ_READ(type, name) GridfuzzArray name = gridfuzz_read_##type()
#define GRIDFUZZ_PASS(type, name) GRIDFUZZ_PASS_##type(name)
#define GRIDFUZZ_PASS_int(name) *(int *)(name).rows[0]
#define GRIDFUZZ_PASS_list(name) (int *)(name).rows[0], (name).sizes[0]
#define GRIDFUZZ_PASS_string(name) (char *)(name).rows[0]
#define GRIDFUZZ_PASS_ints(name) (int **)(name).rows, (name).size, GRIDFUZZ_WIDTH(name)
#define GRIDFUZZ_PASS_chars(name) (char **)(name).rows, (name).size, GRIDFUZZ_WIDTH(name)
#define GRIDFUZZ_PASS_strings(name) (void *)(name).rows, (name).size

/* Taking its address makes a missing function an error, not an implicit declaration. */
#define GRIDFUZZ_FUNCTION(name) (&(name))

#define GRIDFUZZ_RETURN_string(function, ...)                                                      \
    gridfuzz_print_row(function(__VA_ARGS__), -1, GRIDFUZZ_STRING)
#define GRIDFUZZ_RETURN_void(function, ...)                                                        \
    function(__VA_ARGS__);                                                                         \
    gridfuzz_print_rows(gridfuzz_0)

#ifdef GRIDFUZZ_LEETCODE
#define GRIDFUZZ_WIDTH(name) (name).sizes

#define GRIDFUZZ_RETURN_list(function, ...)                                                        \
    int gridfuzz_size = 0;                                                                         \
    int *gridfuzz_list = function(__VA_ARGS__, &gridfuzz_size);                                    \
    gridfuzz_print_row(gridfuzz_list, gridfuzz_size, GRIDFUZZ_NUMBERS)

#define GRIDFUZZ_RETURN_ints(function, ...)                                                        \
    GridfuzzArray gridfuzz_result = {GRIDFUZZ_NUMBERS};                                            \
    gridfuzz_result.rows =                                                                         \
        (void **)function(__VA_ARGS__, &gridfuzz_result.size, &gridfuzz_result.sizes);             \
    gridfuzz_print_rows(gridfuzz_result)

#define GRIDFUZZ_RETURN_strings(function, ...)                                                     \
    GridfuzzArray gridfuzz_result = {GRIDFUZZ_STRING};                                             \
    gridfuzz_result.rows = (void **)function(__VA_ARGS__, &gridfuzz_result.size);                  \
    gridfuzz_print_rows(gridfuzz_result)

#else
/* Programmers gives one width for all rows. A table that is returned has the shape of the map. */
#define GRIDFUZZ_WIDTH(name) ((name).size ? (name).sizes[0] : 0)

#define GRIDFUZZ_RETURN_ints(function, ...)                                                        \
    GridfuzzArray gridfuzz_result = gridfuzz_map;                                                  \
    gridfuzz_result.kind = GRIDFUZZ_NUMBERS;                                                       \
    gridfuzz_result.rows = (void **)function(__VA_ARGS__);                                         \
    gridfuzz_print_rows(gridfuzz_result)
#endif
#endif

#define GRIDFUZZ_RETURN_int(function, ...) gridfuzz_print_number(function(__VA_ARGS__))
#define GRIDFUZZ_RETURN_bool(function, ...) gridfuzz_print(function(__VA_ARGS__) ? "true" : "false")
