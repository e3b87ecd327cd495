# The harnesses. Each engine needs a compiler of its own, which CMake cannot give to a target, so
# they are built by custom commands.

if(DEFINED ENV{LIB_FUZZING_ENGINE})
  # OSS-Fuzz and ClusterFuzzLite bring CC, CFLAGS and the engine; the name selects the problem.
  separate_arguments(fuzzing_engine UNIX_COMMAND "$ENV{LIB_FUZZING_ENGINE}")
  enable_language(CXX)
  add_custom_target(harnesses)
  foreach(problem IN LISTS GRIDFUZZ_PROBLEMS)
    add_executable(harness-${problem} fuzz/engines/harness.c)
    target_link_libraries(harness-${problem} PRIVATE gridfuzz_core ${fuzzing_engine})
    set_target_properties(harness-${problem} PROPERTIES LINKER_LANGUAGE CXX C_VISIBILITY_PRESET default)
    add_dependencies(harnesses harness-${problem})
  endforeach()
  return()
endif()
if(NOT GRIDFUZZ_ENGINES)
  return()
endif()

set(sanitize -fsanitize=address,undefined -fno-sanitize-recover=all)
set(harness_flags -std=c11 -O2 -g -D_GNU_SOURCE ${GRIDFUZZ_WARNINGS}
  -I${PROJECT_SOURCE_DIR} -I${PROJECT_SOURCE_DIR}/solvers/include)
# Comparison tracing only helps an engine guess magic bytes, and costs two thirds of the speed.
set(libfuzzer_coverage -fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp)

# Appends the objects to the list `objects`.
function(gridfuzz_compile folder)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "COMMAND;SOURCES")
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/harness/${folder})
  foreach(source IN LISTS arg_SOURCES)
    file(RELATIVE_PATH name ${PROJECT_SOURCE_DIR} ${source})
    string(REPLACE "/" "_" flat ${name})
    set(object ${PROJECT_BINARY_DIR}/harness/${folder}/${flat}.o)
    add_custom_command(OUTPUT ${object}
      COMMAND ${arg_COMMAND} ${harness_flags} -MD -MF ${object}.d -c ${source} -o ${object}
      DEPENDS ${source} DEPFILE ${object}.d COMMENT "Building ${name} (${folder})" VERBATIM)
    list(APPEND objects ${object})
  endforeach()
  set(objects ${objects} PARENT_SCOPE)
endfunction()

function(gridfuzz_link name path)
  add_custom_command(OUTPUT ${path}
    COMMAND ${ARGN} -fsanitize=fuzzer ${sanitize} ${objects} $<TARGET_FILE:gridfuzz_core>
            $<TARGET_FILE:gridfuzz_judge> -o ${path}
    DEPENDS ${objects} gridfuzz_core gridfuzz_judge COMMENT "Linking ${name}" VERBATIM)
  add_custom_target(build-${name} ALL DEPENDS ${path})
endfunction()

# The subjects get coverage and sanitizers, and the oracles only sanitizers. The rest of the rig,
# the mutator above all, is linked as it is, since instrumenting it would only slow the engine.
function(gridfuzz_harness engine)
  gridfuzz_glob(subjects fuzz/mistakes/plain*.c fuzz/engines/harness.c)
  set(objects "")
  gridfuzz_compile(${engine} COMMAND ${ARGN} ${sanitize} SOURCES ${subjects} ${solver_sources})
  gridfuzz_compile(${engine} COMMAND ${ARGN} SOURCES ${PROJECT_SOURCE_DIR}/fuzz/engines/markers.c)
  gridfuzz_compile(${engine} COMMAND ${GRIDFUZZ_CLANG} ${sanitize} SOURCES ${reference_sources})
  set(path ${PROJECT_BINARY_DIR}/${helper_folder}/harness-${engine})
  gridfuzz_link(harness-${engine} ${path} ${ARGN})
  install(PROGRAMS ${path} DESTINATION ${helper_folder})
  list(APPEND GRIDFUZZ_BUILT_ENGINES ${engine})
  set(GRIDFUZZ_BUILT_ENGINES ${GRIDFUZZ_BUILT_ENGINES} PARENT_SCOPE)
endfunction()

function(gridfuzz_can_fuzz result)
  set(probe ${PROJECT_BINARY_DIR}/harness/probe)
  file(WRITE ${probe}.c "int LLVMFuzzerTestOneInput(const char *data, long size) { return 0; }\n")
  execute_process(COMMAND ${ARGN} -fsanitize=fuzzer ${sanitize} ${probe}.c -o ${probe}
                  RESULT_VARIABLE status OUTPUT_QUIET ERROR_QUIET)
  string(COMPARE EQUAL "${status}" 0 works)
  set(${result} ${works} PARENT_SCOPE)
endfunction()

find_program(GRIDFUZZ_CLANG clang)
find_program(GRIDFUZZ_AFL_CLANG afl-clang-fast)
set(afl_clang ${CMAKE_COMMAND} -E env AFL_QUIET=1 ${GRIDFUZZ_AFL_CLANG})
gridfuzz_can_fuzz(has_libfuzzer ${GRIDFUZZ_CLANG})
gridfuzz_can_fuzz(has_afl ${afl_clang})

if(has_libfuzzer)
  gridfuzz_harness(libfuzzer ${GRIDFUZZ_CLANG} ${libfuzzer_coverage})
else()
  message(STATUS "No libfuzzer engine; for it: sudo apt-get install clang libclang-rt-dev")
endif()

if(has_libfuzzer AND has_afl)
  gridfuzz_harness(afl ${afl_clang})
  add_library(afl-mutator MODULE fuzz/engines/afl_mutator.c)
  set_target_properties(afl-mutator PROPERTIES PREFIX "" C_VISIBILITY_PRESET default)
  target_link_libraries(afl-mutator PRIVATE gridfuzz_core)
  gridfuzz_helper(afl-mutator)
else()
  message(STATUS "No afl engine; for it: sudo apt-get install afl++ clang libclang-rt-dev")
endif()
