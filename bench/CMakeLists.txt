add_executable(bench-solvers EXCLUDE_FROM_ALL solvers.c shapes.c baseline.c)
target_link_libraries(bench-solvers PRIVATE gridfuzz_core)
