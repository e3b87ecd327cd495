pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)

add_library(test-support STATIC support/class.c ../bench/described.c support/maps.c support/programs.c support/rules.c support/shell.c)
target_link_libraries(test-support PUBLIC gridfuzz_rig PkgConfig::cmocka)
target_compile_definitions(test-support PUBLIC
  GRIDFUZZ_SOURCE="${PROJECT_SOURCE_DIR}" GRIDFUZZ_BUILD="${PROJECT_BINARY_DIR}")

# A version manager's Python can take longer to start than most tests' programs run, so the system's
# is preferred.
find_program(python python3 HINTS /usr/bin)
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/bin)
if(python)
  file(CREATE_LINK ${python} ${CMAKE_CURRENT_BINARY_DIR}/bin/python3 SYMBOLIC)
endif()

# Unit tests call the code itself, and also run under sanitizers. Command tests run gridfuzz.
function(gridfuzz_tests kind)
  add_custom_target(${kind}-tests)
  gridfuzz_glob(sources tests/${kind}/*.c)
  foreach(source IN LISTS sources)
    get_filename_component(stem ${source} NAME_WE)
    set(name ${kind}-${stem})
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE test-support)
    add_dependencies(${kind}-tests ${name})
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES LABELS ${kind} TIMEOUT 400 SKIP_RETURN_CODE 77)
  endforeach()
endfunction()

gridfuzz_tests(unit)
gridfuzz_tests(command)
target_link_libraries(command-confinement PRIVATE PkgConfig::seccomp)

# The longest start first.
set_tests_properties(command-planted command-reasons command-verdicts command-programs PROPERTIES COST 200)
set_tests_properties(unit-solvers command-findings command-guided command-problems command-runner command-grade
  command-engines command-default_engines command-campaign command-sources command-export command-slow
  command-class command-projects command-luck command-toolchains command-sites command-judges command-family command-functions command-edits command-pairs command-install command-mistakes command-browser unit-corpus unit-described unit-family unit-generate unit-symmetry
  PROPERTIES COST 100)

# The sanitized build also runs the commands whose tests need no engine and set no limit on memory.
set(sanitized_commands command-campaign command-class command-corpus command-explain command-released)
# What is labelled "sanitized" gains nothing from a second run, so scripts/test runs it only there.
set_property(TEST ${sanitized_commands} unit-extremes unit-minimize unit-parse
  APPEND PROPERTY LABELS sanitized)
# These solve large maps with code that unit-family and unit-solvers already run under the sanitizers.
set_tests_properties(unit-corpus unit-symmetry PROPERTIES LABELS full-size)
add_custom_target(sanitized-tests)
add_dependencies(sanitized-tests unit-tests gridfuzz ${sanitized_commands})

if(libfuzzer IN_LIST GRIDFUZZ_BUILT_ENGINES)
  include(planted.cmake)

  gridfuzz_glob(readers grid/*.c solvers/standalone.c fuzz/corpus/paste.c fuzz/corpus/values.c tests/fuzz_parser.c)
  set(objects ${sanitized_subjects})
  gridfuzz_compile(harness/parser COMMAND ${GRIDFUZZ_CLANG} ${libfuzzer_coverage} ${sanitize} FLAGS -O1 SOURCES ${readers})
  gridfuzz_link(fuzz-parser ${CMAKE_CURRENT_BINARY_DIR}/fuzz-parser ${GRIDFUZZ_CLANG} -fsanitize=fuzzer ${link_sanitized})
  add_dependencies(build-fuzz-parser build-harness-libfuzzer)
  gridfuzz_glob(samples corpus/*/sample-*.in)
  list(JOIN samples , samples)
  add_test(NAME fuzz-parser
    COMMAND ${CMAKE_CURRENT_BINARY_DIR}/fuzz-parser -seed=1 -runs=30000 -max_len=300 -seed_inputs=${samples})
  set_tests_properties(fuzz-parser PROPERTIES COST 100 ENVIRONMENT ASAN_OPTIONS=malloc_context_size=2)
endif()
