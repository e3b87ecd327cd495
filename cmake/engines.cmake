# The harnesses, and the other instrumented builds of the built-in subjects. Each needs a compiler of
# its own, which CMake cannot give to a target, so they are built by custom commands.

if(NOT GRIDFUZZ_ENGINES)
  return()
endif()

set(sanitize -fsanitize=address,undefined -fno-sanitize-recover=all)
set(harness_flags -std=c11 -O2 -g1 -D_GNU_SOURCE ${GRIDFUZZ_WARNINGS}
  -I${PROJECT_SOURCE_DIR} -I${PROJECT_SOURCE_DIR}/solvers/include)
# Comparison tracing only helps an engine guess magic bytes, and costs two thirds of the speed.
set(libfuzzer_coverage -fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp)

# Appends the objects to the list `objects`.
function(gridfuzz_compile folder)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "COMMAND;FLAGS;SOURCES")
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/${folder})
  foreach(source IN LISTS arg_SOURCES)
    file(RELATIVE_PATH name ${PROJECT_SOURCE_DIR} ${source})
    string(REPLACE "/" "_" flat ${name})
    set(object ${PROJECT_BINARY_DIR}/${folder}/${flat}.o)
    add_custom_command(OUTPUT ${object}
      COMMAND ${arg_COMMAND} ${harness_flags} ${arg_FLAGS} -MD -MF ${object}.d -c ${source} -o ${object}
      DEPENDS ${source} DEPFILE ${object}.d COMMENT "Building ${name} (${folder})" VERBATIM)
    list(APPEND objects ${object})
  endforeach()
  set(objects ${objects} PARENT_SCOPE)
endfunction()

# Not position independent: the sanitizers of clang 14 and 15 crash at start-up in such a program on
# kernels with 32 bits of address randomization.
function(gridfuzz_link name path)
  add_custom_command(OUTPUT ${path}
    COMMAND ${ARGN} -no-pie ${objects} $<TARGET_FILE:gridfuzz_core> $<TARGET_FILE:gridfuzz_judge> -lm -o ${path}
    DEPENDS ${objects} gridfuzz_core gridfuzz_judge COMMENT "Linking ${name}" VERBATIM)
  add_custom_target(build-${name} ALL DEPENDS ${path})
endfunction()

gridfuzz_glob(subject_sources fuzz/mistakes/plain*.c)
list(APPEND subject_sources ${solver_sources})

# Only the subjects get coverage and sanitizers. The rest of the rig, the oracle and the mutator
# above all, is linked as it is, since instrumenting it would only slow the engine.
# It sets ENGINE_subjects and ENGINE_target to the two groups of objects.
function(gridfuzz_harness engine)
  gridfuzz_glob(target_sources fuzz/engines/harness.c fuzz/engines/markers.c)
  set(objects "")
  gridfuzz_compile(harness/${engine} COMMAND ${ARGN} ${sanitize} SOURCES ${subject_sources})
  set(subjects ${objects})
  set(objects "")
  gridfuzz_compile(harness/${engine} COMMAND ${ARGN} FLAGS -g0 SOURCES ${target_sources})
  set(${engine}_subjects ${subjects} PARENT_SCOPE)
  set(${engine}_target ${objects} PARENT_SCOPE)
  list(PREPEND objects ${subjects})
  set(path ${PROJECT_BINARY_DIR}/${helper_folder}/harness-${engine})
  gridfuzz_link(harness-${engine} ${path} ${ARGN} -fsanitize=fuzzer ${sanitize})
  install(PROGRAMS ${path} DESTINATION ${helper_folder})
  list(APPEND GRIDFUZZ_BUILT_ENGINES ${engine})
  set(GRIDFUZZ_BUILT_ENGINES ${GRIDFUZZ_BUILT_ENGINES} PARENT_SCOPE)
endfunction()

# A built-in subject as a served program, from the subjects' `objects`. `flags` are for the link.
# It sets NAME_host to the other objects.
function(gridfuzz_answer name file compiler flags)
  gridfuzz_glob(host_sources fuzz/run/answer_main.c fuzz/hosts/supervisor.c)
  set(subjects ${objects})
  set(objects "")
  gridfuzz_compile(harness/${name} COMMAND ${compiler} SOURCES ${host_sources})
  set(${name}_host ${objects} PARENT_SCOPE)
  list(PREPEND objects ${subjects})
  gridfuzz_link(answer-${name} ${PROJECT_BINARY_DIR}/${helper_folder}/${file} ${compiler} ${flags})
endfunction()

function(gridfuzz_can_build result)
  set(probe ${PROJECT_BINARY_DIR}/harness/probe-${result})
  file(WRITE ${probe}.c "int main(void) { return 0; }\n")
  execute_process(COMMAND ${ARGN} ${probe}.c -o ${probe} RESULT_VARIABLE status OUTPUT_QUIET ERROR_QUIET)
  string(COMPARE EQUAL "${status}" 0 works)
  set(${result} ${works} PARENT_SCOPE)
endfunction()

find_program(GRIDFUZZ_CLANG clang)
find_program(GRIDFUZZ_AFL_CLANG afl-clang-fast)
set(afl_clang ${CMAKE_COMMAND} -E env AFL_QUIET=1 ${GRIDFUZZ_AFL_CLANG})
find_program(GRIDFUZZ_GCC gcc)
set(as_fuzzer -fsanitize=fuzzer ${sanitize} -Dmain=LLVMFuzzerTestOneInput)
gridfuzz_can_build(has_libfuzzer ${GRIDFUZZ_CLANG} ${as_fuzzer})
gridfuzz_can_build(has_afl ${afl_clang} ${as_fuzzer})
gridfuzz_can_build(has_gcc_sanitizers ${GRIDFUZZ_GCC} ${sanitize})
gridfuzz_can_build(has_gcov ${GRIDFUZZ_GCC} --coverage)

# The sanitized program has the very objects of libFuzzer's harness where there is one, so that it
# sees what the engine sees.
set(objects "")
if(has_libfuzzer)
  gridfuzz_harness(libfuzzer ${GRIDFUZZ_CLANG} ${libfuzzer_coverage})
  set(objects ${libfuzzer_subjects})
  gridfuzz_answer(sanitized answer-sanitized ${GRIDFUZZ_CLANG} "${sanitize}")
  add_dependencies(build-answer-sanitized build-harness-libfuzzer)
else()
  message(STATUS "No libfuzzer engine; for it: sudo apt-get install clang libclang-rt-dev")
  if(has_gcc_sanitizers)
    gridfuzz_compile(harness/sanitized COMMAND ${GRIDFUZZ_GCC} FLAGS ${sanitize} SOURCES ${subject_sources})
    gridfuzz_answer(sanitized answer-sanitized ${GRIDFUZZ_GCC} "${sanitize}")
  endif()
endif()
if(TARGET build-answer-sanitized)
  install(PROGRAMS ${PROJECT_BINARY_DIR}/${helper_folder}/answer-sanitized DESTINATION ${helper_folder})
endif()

if(has_gcov)
  set(objects "")
  set(counting -O0 --coverage -fsanitize-coverage=trace-pc)
  gridfuzz_compile(${helper_folder}/counted COMMAND ${GRIDFUZZ_GCC} FLAGS ${counting} SOURCES ${subject_sources})
  gridfuzz_answer(counted counted/answer ${GRIDFUZZ_GCC} "${counting}")
  install(DIRECTORY ${PROJECT_BINARY_DIR}/${helper_folder}/counted DESTINATION ${helper_folder}
    USE_SOURCE_PERMISSIONS FILES_MATCHING PATTERN answer PATTERN *.gcno)
endif()

if(has_afl)
  gridfuzz_harness(afl ${afl_clang})
  add_library(afl-mutator MODULE fuzz/engines/afl_mutator.c)
  set_target_properties(afl-mutator PROPERTIES PREFIX "" C_VISIBILITY_PRESET default)
  target_link_libraries(afl-mutator PRIVATE gridfuzz_core)
  gridfuzz_helper(afl-mutator)
else()
  message(STATUS "No afl engine; for it: sudo apt-get install afl++ clang libclang-rt-dev")
endif()
