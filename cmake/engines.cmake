# The harnesses, and the other instrumented builds of the built-in subjects. Each needs a compiler of
# its own, which CMake cannot give to a target, so they are built by custom commands.

if(NOT GRIDFUZZ_ENGINES)
  return()
endif()

set(sanitize -fsanitize=address,undefined -fno-sanitize-recover=all)
# Not position independent: the sanitizers of clang 14 and 15 crash at start-up in such a program on
# kernels with 32 bits of address randomization.
set(link_sanitized ${sanitize} -no-pie)
set(harness_flags -std=c11 -O2 -g1 -D_GNU_SOURCE ${GRIDFUZZ_WARNINGS}
  -I${PROJECT_SOURCE_DIR} -I${PROJECT_SOURCE_DIR}/solvers/include)
# With this, each function of the solvers is there once, not once for each caller.
set(not_inlined "-DALWAYS_INLINE=static inline")
# libFuzzer's own comparison tracing only helps an engine guess magic bytes, and costs most of the speed.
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

# Links `objects` with the rest of the rig. The further arguments are the compiler and its flags.
function(gridfuzz_link name path)
  add_custom_command(OUTPUT ${path}
    COMMAND ${ARGN} ${objects} $<TARGET_FILE:gridfuzz_core> $<TARGET_FILE:gridfuzz_standalone> -lm -ldl -o ${path}
    DEPENDS ${objects} gridfuzz_core gridfuzz_standalone COMMENT "Linking ${name}" VERBATIM)
  add_custom_target(build-${name} ALL DEPENDS ${path})
endfunction()

gridfuzz_glob(sanitized_sources fuzz/mistakes/plain*.c)
list(APPEND sanitized_sources ${solver_sources})
# The simulator is also every harness's oracle, which the sanitizers would make several times slower.
# The unit tests run it under them.
set(subject_sources ${sanitized_sources} ${PROJECT_SOURCE_DIR}/reference/simulator.c)

# An engine instruments only the markers, through which the harness tells it what the subject did.
# It sets ENGINE_target to the objects other than the subjects'.
function(gridfuzz_harness engine)
  set(objects ${harness_objects})
  gridfuzz_compile(harness/${engine} COMMAND ${ARGN} FLAGS -O1 -g0 SOURCES ${PROJECT_SOURCE_DIR}/fuzz/engines/markers.c)
  set(${engine}_target ${objects} PARENT_SCOPE)
  list(PREPEND objects ${sanitized_subjects})
  set(path ${PROJECT_BINARY_DIR}/${helper_folder}/harness-${engine})
  gridfuzz_link(harness-${engine} ${path} ${ARGN} -fsanitize=fuzzer ${link_sanitized})
  add_dependencies(build-harness-${engine} sanitized-objects)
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
  execute_process(COMMAND ${ARGN} ${probe}.c -o ${probe} RESULT_VARIABLE status OUTPUT_QUIET ERROR_VARIABLE words)
  set(${result}_words "${words}" PARENT_SCOPE)
  string(COMPARE EQUAL "${status}" 0 works)
  set(${result} ${works} PARENT_SCOPE)
endfunction()

# The set-up scripts show this file, since they hide CMake's own output.
set(left_out ${PROJECT_BINARY_DIR}/engines-left-out)
file(WRITE ${left_out} "")

# `words` are the compiler's, if it has run at all.
function(gridfuzz_leave_out engine packages words)
  set(text "The ${engine} engine is left out; for it: sudo apt-get install ${packages}\n${words}")
  if(words MATCHES "stdc\\+\\+")
    string(APPEND text "clang needs libstdc++-N-dev, where N is the GCC version that 'clang -v' selects.\n")
  endif()
  file(APPEND ${left_out} "${text}")
  message(STATUS "${text}")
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

# The harnesses and the sanitized program share their objects, so that a replay sees what an engine saw.
if(has_libfuzzer OR has_gcc_sanitizers)
  set(sanitizer ${GRIDFUZZ_GCC})
  if(has_libfuzzer)
    set(sanitizer ${GRIDFUZZ_CLANG})
  endif()
  set(objects "")
  gridfuzz_compile(harness/sanitized COMMAND ${sanitizer} SOURCES ${PROJECT_SOURCE_DIR}/fuzz/engines/harness.c)
  set(harness_objects ${objects})
  set(objects "")
  gridfuzz_compile(harness/sanitized COMMAND ${sanitizer} FLAGS ${sanitize} ${not_inlined} SOURCES ${sanitized_sources})
  set(sanitized_subjects ${objects})
  add_custom_target(sanitized-objects DEPENDS ${sanitized_subjects} ${harness_objects})
  gridfuzz_answer(sanitized answer-sanitized ${sanitizer} "${link_sanitized}")
  add_dependencies(build-answer-sanitized sanitized-objects)
  install(PROGRAMS ${PROJECT_BINARY_DIR}/${helper_folder}/answer-sanitized DESTINATION ${helper_folder})
endif()

if(has_libfuzzer)
  gridfuzz_harness(libfuzzer ${GRIDFUZZ_CLANG} ${libfuzzer_coverage})
else()
  gridfuzz_leave_out(libfuzzer "clang libclang-rt-dev" "${has_libfuzzer_words}")
endif()

# The flags are those that fuzz/program/languages/c_build.c gives a user's program.
set(tracing -O1 -fno-tree-phiprop -fno-ssa-phiopt -fno-tree-reassoc -fno-tree-switch-conversion
  -fsanitize-coverage=trace-pc,trace-cmp ${not_inlined})
# These make each read of memory a call to fuzz/engines/paint.c, and need no sanitizer's library.
set(reporting_reads -fsanitize=kernel-address --param=asan-instrumentation-with-call-threshold=0
  --param=asan-instrument-writes=0)
list(APPEND tracing ${reporting_reads})
set(in_library -fPIC -fvisibility=hidden -g0)
gridfuzz_can_build(has_tracing ${GRIDFUZZ_GCC} ${tracing} -c)
if(has_tracing)
  set(objects "")
  gridfuzz_glob(hook_sources fuzz/engines/traced.c fuzz/engines/paint.c)
  gridfuzz_compile(harness/traced COMMAND ${GRIDFUZZ_GCC} FLAGS ${in_library} SOURCES ${hook_sources})
  gridfuzz_compile(harness/traced COMMAND ${GRIDFUZZ_GCC} FLAGS ${in_library} ${tracing} SOURCES ${subject_sources})
  set(traced_objects ${objects})
  gridfuzz_link(traced ${PROJECT_BINARY_DIR}/${helper_folder}/traced.so ${GRIDFUZZ_GCC} -shared)
  install(FILES ${PROJECT_BINARY_DIR}/${helper_folder}/traced.so DESTINATION ${helper_folder})
endif()

if(has_gcov)
  set(objects "")
  set(counting -O0 --coverage -fsanitize-coverage=trace-pc)
  gridfuzz_compile(${helper_folder}/counted COMMAND ${GRIDFUZZ_GCC} FLAGS ${counting} ${not_inlined} SOURCES ${subject_sources})
  gridfuzz_answer(counted counted/answer ${GRIDFUZZ_GCC} "${counting};-no-pie")
  install(DIRECTORY ${PROJECT_BINARY_DIR}/${helper_folder}/counted DESTINATION ${helper_folder}
    USE_SOURCE_PERMISSIONS FILES_MATCHING PATTERN answer PATTERN *.gcno)
endif()

if(has_afl AND TARGET sanitized-objects)
  gridfuzz_harness(afl ${afl_clang})
  add_library(afl-mutator MODULE fuzz/engines/afl_mutator.c)
  set_target_properties(afl-mutator PROPERTIES PREFIX "" C_VISIBILITY_PRESET default)
  target_link_libraries(afl-mutator PRIVATE gridfuzz_core)
  gridfuzz_helper(afl-mutator)
else()
  gridfuzz_leave_out(afl "afl++ clang libclang-rt-dev" "${has_afl_words}")
endif()
