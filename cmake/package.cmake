# The manual, shell completion, and the Debian package.
install(FILES packaging/gridfuzz.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES packaging/gridfuzz.bash DESTINATION share/bash-completion/completions RENAME gridfuzz)
install(FILES LICENSE TYPE DOC RENAME copyright)
install(FILES README.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The gridfuzz project" CACHE STRING "The package's maintainer")
set(CPACK_PACKAGE_DESCRIPTION
  "Finds the smallest map on which a solution to a grid-search problem fails,\nand shows why.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# libFuzzer is linked into its harness, but AFL++ is a program. The rest build and run solutions.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "gcc, g++, python3")
if(afl IN_LIST GRIDFUZZ_BUILT_ENGINES)
  string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", afl++")
endif()
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "default-jdk-headless, nodejs")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "pypy3, parallel, llvm")
include(CPack)
