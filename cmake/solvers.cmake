# The solver library, and what lets another project find it.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

file(GLOB solver_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/solvers/*.c)
list(FILTER solver_sources EXCLUDE REGEX "/standalone[^/]*\\.c$")
add_library(gridfuzz_solvers STATIC ${solver_sources})
add_library(gridfuzz::solvers ALIAS gridfuzz_solvers)
set_target_properties(gridfuzz_solvers PROPERTIES EXPORT_NAME solvers)
target_include_directories(gridfuzz_solvers PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/solvers/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/gridfuzz)
write_basic_package_version_file(gridfuzzConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(TARGETS gridfuzz_solvers EXPORT gridfuzz)
install(DIRECTORY solvers/include/ TYPE INCLUDE)
install(EXPORT gridfuzz NAMESPACE gridfuzz:: FILE gridfuzzConfig.cmake DESTINATION ${package_folder})
install(FILES ${PROJECT_BINARY_DIR}/gridfuzzConfigVersion.cmake DESTINATION ${package_folder})
