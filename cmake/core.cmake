# What a harness needs. It uses nothing but libc.
# These have a judge-style program and a harness of their own.
set(GRIDFUZZ_PROBLEMS flood wallbreak fire)

function(gridfuzz_glob variable)
  list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/)
  file(GLOB found CONFIGURE_DEPENDS ${ARGN})
  set(${variable} ${found} PARENT_SCOPE)
endfunction()

gridfuzz_glob(grid_sources grid/*.c)
add_library(gridfuzz_standalone STATIC ${grid_sources} solvers/standalone.c)
target_link_libraries(gridfuzz_standalone PUBLIC gridfuzz_solvers)

# Each problem's own pair of programs is found by the name of its reference.
gridfuzz_glob(pair_references reference/problems/*.c)
set(pair_list "")
foreach(path IN LISTS pair_references)
  get_filename_component(name ${path} NAME_WE)
  string(MAKE_C_IDENTIFIER ${name} identifier)
  string(APPEND pair_list "PAIR(\"${name}\", ${identifier})\n")
endforeach()
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/generated/pair_list.h CONTENT "${pair_list}")

gridfuzz_glob(core_sources reference/*.c reference/*/*.c solvers/*/*.c fuzz/support/*.c fuzz/problem/*.c fuzz/generate/*.c
  fuzz/mistakes/*.c fuzz/run/*.c fuzz/engines/*.c
  fuzz/program/audit.c fuzz/program/outcome.c fuzz/program/process.c fuzz/program/runner.c)
list(FILTER core_sources EXCLUDE REGEX "/(answer_main|harness|markers|afl_mutator|traced|paint)\\.c$")
add_library(gridfuzz_core STATIC ${core_sources})
target_include_directories(gridfuzz_core PRIVATE ${PROJECT_BINARY_DIR}/generated)
target_link_libraries(gridfuzz_core PUBLIC gridfuzz_standalone m ${CMAKE_DL_LIBS})
