# OSS-Fuzz and ClusterFuzzLite bring CC, CFLAGS and the engine. A harness's name selects its problem.
separate_arguments(fuzzing_engine UNIX_COMMAND "$ENV{LIB_FUZZING_ENGINE}")
enable_language(CXX)
add_custom_target(harnesses ALL)
foreach(problem IN LISTS GRIDFUZZ_PROBLEMS)
  add_executable(harness-${problem} fuzz/engines/harness.c fuzz/engines/markers.c)
  target_link_libraries(harness-${problem} PRIVATE gridfuzz_core ${fuzzing_engine})
  set_target_properties(harness-${problem} PROPERTIES LINKER_LANGUAGE CXX C_VISIBILITY_PRESET default)
  add_dependencies(harnesses harness-${problem})
  file(GLOB seeds RELATIVE ${PROJECT_SOURCE_DIR}/corpus/${problem} corpus/${problem}/*.in)
  add_custom_command(TARGET harness-${problem} POST_BUILD
    COMMAND ${CMAKE_COMMAND} -E tar cf $<TARGET_FILE:harness-${problem}>_seed_corpus.zip --format=zip ${seeds}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/corpus/${problem} VERBATIM)
endforeach()
