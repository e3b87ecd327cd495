# The gridfuzz program and its helpers. The build tree has the same libexec/gridfuzz and
# share/gridfuzz as an installation, which is how fuzz/support/layout.c finds them in both.
find_package(PkgConfig REQUIRED)
pkg_check_modules(libraries IMPORTED_TARGET jansson>=2.13 libzip>=1.5 yaml-0.1)
pkg_check_modules(seccomp IMPORTED_TARGET libseccomp>=2.5)
if(NOT libraries_FOUND OR NOT seccomp_FOUND)
  message(FATAL_ERROR
    "A library is missing: sudo apt-get install libjansson-dev libzip-dev libyaml-dev libseccomp-dev")
endif()

set(helper_folder libexec/gridfuzz)
set(data_folder share/gridfuzz)

function(gridfuzz_helper target)
  set_target_properties(${target} PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${helper_folder}
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${helper_folder})
  install(TARGETS ${target} DESTINATION ${helper_folder})
  add_dependencies(gridfuzz ${target})
endfunction()

gridfuzz_glob(rig_sources fuzz/archive/*.c fuzz/descriptor/*.c fuzz/draft/*.c fuzz/corpus/*.c fuzz/minimize/*.c fuzz/profile/*.c fuzz/campaign/*.c fuzz/coverage/*.c
  fuzz/explain/*.c fuzz/mend/*.c fuzz/finding/*.c fuzz/export/*.c fuzz/roster/*.c fuzz/grade/*.c fuzz/program/*.c
  fuzz/program/languages/*.c)
list(REMOVE_ITEM rig_sources ${core_sources})

add_library(gridfuzz_rig STATIC ${rig_sources})
target_link_libraries(gridfuzz_rig PUBLIC gridfuzz_core PkgConfig::libraries)

gridfuzz_glob(cli_sources fuzz/cli/*.c)
add_library(gridfuzz_cli OBJECT ${cli_sources})
target_link_libraries(gridfuzz_cli PUBLIC gridfuzz_rig)
add_executable(gridfuzz)
target_link_libraries(gridfuzz PRIVATE gridfuzz_cli)
install(TARGETS gridfuzz DESTINATION bin)

gridfuzz_glob(warden_sources fuzz/warden/*.c)
add_executable(warden ${warden_sources})
target_link_libraries(warden PRIVATE gridfuzz_core PkgConfig::seccomp)
gridfuzz_helper(warden)

foreach(problem IN LISTS GRIDFUZZ_PROBLEMS)
  string(TOUPPER ${problem} upper)
  add_executable(gridfuzz-${problem} solvers/standalone_main.c)
  target_compile_definitions(gridfuzz-${problem} PRIVATE
    STANDALONE_FORMAT=${upper}_FORMAT STANDALONE_SOLVE=gridfuzz_solve_${problem})
  target_link_libraries(gridfuzz-${problem} PRIVATE gridfuzz_standalone)
  install(TARGETS gridfuzz-${problem} DESTINATION bin)
endforeach()

file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/${data_folder})
foreach(item corpus fuzz/hosts fuzz/explain/replay.html fuzz/explain/replay.js fuzz/explain/replay_map.js
    fuzz/explain/replay_text.js fuzz/export/programs grid reference solvers)
  get_filename_component(name ${item} NAME)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${item} ${PROJECT_BINARY_DIR}/${data_folder}/${name} SYMBOLIC)
  if(IS_DIRECTORY ${PROJECT_SOURCE_DIR}/${item})
    install(DIRECTORY ${item} DESTINATION ${data_folder} PATTERN ".*" EXCLUDE)
  else()
    install(FILES ${item} DESTINATION ${data_folder})
  endif()
endforeach()
