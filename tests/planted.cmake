# gridfuzz and its sanitized helpers once more, with two faults planted in one file of the solver: a
# wrong answer for flood on the forced paths, and an array that is too short.
set(planted ${CMAKE_CURRENT_BINARY_DIR}/planted)

# Copies solvers/NAME with a fault. Each text of OLDS is replaced by its partner in NEWS.
function(gridfuzz_plant name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "OLDS;NEWS")
  set(original ${PROJECT_SOURCE_DIR}/solvers/${name})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${original})
  file(READ ${original} source)
  foreach(old new IN ZIP_LISTS arg_OLDS arg_NEWS)
    string(REPLACE "${old}" "${new}" source "${source}")
  endforeach()
  file(CONFIGURE OUTPUT ${planted}/solvers/${name} CONTENT "${source}" @ONLY)
endfunction()

gridfuzz_plant(race_rows.c
  OLDS "return tick + 1" "exit_vectors[MAX_VECTORS]"
  NEWS "return tick + 1 + (tick == 7 && race->exit_count == 2 && path->direct_rounds == 0)"
       "exit_vectors[MAX_VECTORS - 1]")

# A third fault, in gridfuzz alone: the search of wallbreak does not close the row below the map.
gridfuzz_plant(breaks_queue.c OLDS "memset(ground + down, UINT8_MAX, down)" NEWS "(void)0")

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
