# The gridfuzz program and its helpers. The build tree has the same libexec/gridfuzz and
# share/gridfuzz as an installation, which is how fuzz/support/layout.c finds them in both.
find_package(PkgConfig REQUIRED)
pkg_check_modules(jansson IMPORTED_TARGET jansson>=2.13)
if(NOT jansson_FOUND)
  message(FATAL_ERROR "Jansson is missing: sudo apt-get install libjansson-dev")
endif()

set(helper_folder libexec/gridfuzz)
set(data_folder share/gridfuzz)
set(GRIDFUZZ_PROBLEMS flood wallbreak fire)

function(gridfuzz_glob variable)
  list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/)
  file(GLOB found CONFIGURE_DEPENDS ${ARGN})
  set(${variable} ${found} PARENT_SCOPE)
endfunction()

function(gridfuzz_helper target)
  set_target_properties(${target} PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${helper_folder}
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${helper_folder})
  install(TARGETS ${target} DESTINATION ${helper_folder})
  add_dependencies(gridfuzz ${target})
endfunction()

gridfuzz_glob(grid_sources grid/*.c)
gridfuzz_glob(reference_sources reference/*.c)
add_library(gridfuzz_judge STATIC ${grid_sources} solvers/judge.c)
target_link_libraries(gridfuzz_judge PUBLIC gridfuzz_solvers)

gridfuzz_glob(core_sources fuzz/support/*.c fuzz/problem/*.c fuzz/generate/*.c fuzz/mistakes/*.c
  fuzz/run/*.c fuzz/program/*.c fuzz/minimize/*.c fuzz/corpus/*.c fuzz/campaign/*.c fuzz/engines/*.c)
list(FILTER core_sources EXCLUDE REGEX "/(validator|harness|afl_mutator)\\.c$")
add_library(gridfuzz_core STATIC ${core_sources} ${reference_sources})
target_link_libraries(gridfuzz_core PUBLIC gridfuzz_judge m)

gridfuzz_glob(cli_sources fuzz/cli/*.c fuzz/explain/*.c)
add_executable(gridfuzz ${cli_sources})
target_link_libraries(gridfuzz PRIVATE gridfuzz_core PkgConfig::jansson)
install(TARGETS gridfuzz DESTINATION bin)

gridfuzz_glob(warden_sources fuzz/warden/*.c)
add_executable(warden ${warden_sources})
target_link_libraries(warden PRIVATE gridfuzz_core)
gridfuzz_helper(warden)

foreach(problem IN LISTS GRIDFUZZ_PROBLEMS)
  string(TOUPPER ${problem} upper)
  add_executable(gridfuzz-${problem} solvers/judge_main.c)
  target_compile_definitions(gridfuzz-${problem} PRIVATE
    JUDGE_FORMAT=${upper}_FORMAT JUDGE_SOLVE=gridfuzz_solve_${problem})
  target_link_libraries(gridfuzz-${problem} PRIVATE gridfuzz_judge)
  install(TARGETS gridfuzz-${problem} DESTINATION bin)
endforeach()

file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/${data_folder})
foreach(item corpus fuzz/hosts fuzz/explain/replay.html fuzz/explain/replay.js fuzz/corpus/validator.c)
  get_filename_component(name ${item} NAME)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${item} ${PROJECT_BINARY_DIR}/${data_folder}/${name} SYMBOLIC)
  if(IS_DIRECTORY ${PROJECT_SOURCE_DIR}/${item})
    install(DIRECTORY ${item} DESTINATION ${data_folder} PATTERN ".*" EXCLUDE)
  else()
    install(FILES ${item} DESTINATION ${data_folder})
  endif()
endforeach()
