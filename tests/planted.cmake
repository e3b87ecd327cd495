# gridfuzz and its sanitized helpers once more, with two faults planted in one file of the solver: a
# wrong answer for flood on the forced paths, and an array that is too short.
set(planted ${CMAKE_CURRENT_BINARY_DIR}/planted)
set(original ${PROJECT_SOURCE_DIR}/solvers/race_rows.c)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${original})
file(READ ${original} source)
string(REPLACE "return tick + 1;" "return tick + 1 + (tick == 7 && race->exit_count == 2 && path->direct_rounds == 0);" source "${source}")
string(REPLACE "exit_vectors[MAX_VECTORS];" "exit_vectors[MAX_VECTORS - 1];" source "${source}")
file(CONFIGURE OUTPUT ${planted}/solvers/race_rows.c CONTENT "${source}" @ONLY)

# A third fault, in gridfuzz alone: the search of wallbreak does not close the row below the map.
set(original ${PROJECT_SOURCE_DIR}/solvers/breaks_queue.c)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${original})
file(READ ${original} source)
string(REPLACE "memset(ground + down, UINT8_MAX, down);" "" source "${source}")
file(CONFIGURE OUTPUT ${planted}/solvers/breaks_queue.c CONTENT "${source}" @ONLY)

# An object that is linked first keeps the library's own out.
add_executable(planted-gridfuzz ${planted}/solvers/race_rows.c ${planted}/solvers/breaks_queue.c)
target_compile_options(planted-gridfuzz PRIVATE -O0)
target_link_libraries(planted-gridfuzz PRIVATE gridfuzz_cli)
set_target_properties(planted-gridfuzz PROPERTIES OUTPUT_NAME gridfuzz RUNTIME_OUTPUT_DIRECTORY ${planted})

set(objects ${sanitized_subjects})
list(FILTER objects EXCLUDE REGEX race_rows)
gridfuzz_compile(harness/planted COMMAND ${GRIDFUZZ_CLANG} ${sanitize} FLAGS -O0
  SOURCES ${planted}/solvers/race_rows.c)
set(subjects ${objects})

set(objects ${subjects} ${libfuzzer_target})
gridfuzz_link(planted-harness ${planted}/harness-libfuzzer ${GRIDFUZZ_CLANG} -fsanitize=fuzzer ${link_sanitized})
add_dependencies(build-planted-harness build-answer-sanitized build-harness-libfuzzer)

set(objects ${subjects} ${sanitized_host})
gridfuzz_link(planted-answer ${planted}/answer-sanitized ${GRIDFUZZ_CLANG} ${link_sanitized})
add_dependencies(build-planted-answer build-planted-harness)

# The traced library once more, with a stand-in for the solver of fire.
set(objects ${traced_objects})
gridfuzz_compile(harness/planted COMMAND ${GRIDFUZZ_GCC} FLAGS ${in_library} ${reporting_reads}
  SOURCES ${CMAKE_CURRENT_SOURCE_DIR}/forgetful_solver.c)
gridfuzz_link(forgetful ${planted}/forgetful.so ${GRIDFUZZ_GCC} -shared -Wl,--wrap=gridfuzz_solve_fire)
add_dependencies(build-forgetful build-traced)
