# The page: the core compiled to WebAssembly in a tree of its own, then bundled with web/src.
include(ExternalProject)
set(wasm_tree "${CMAKE_BINARY_DIR}/wasm")
ExternalProject_Add(wasm
  SOURCE_DIR "${PROJECT_SOURCE_DIR}"
  BINARY_DIR "${wasm_tree}"
  CMAKE_ARGS --log-level=WARNING "-DCMAKE_TOOLCHAIN_FILE=${PROJECT_SOURCE_DIR}/cmake/Wasm.cmake"
  BUILD_ALWAYS ON
  BUILD_BYPRODUCTS "${wasm_tree}/core.wasm" "${wasm_tree}/early.wasm"
  INSTALL_COMMAND "")

find_program(NODE node REQUIRED)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS * "${PROJECT_SOURCE_DIR}/locales/*.json")
add_custom_command(
  OUTPUT "${NEFES_PAGE_DIR}/index.html"
  COMMAND "${NODE}" "${CMAKE_CURRENT_SOURCE_DIR}/tools/build.mjs"
          "${wasm_tree}" "${NEFES_MODEL}" "${NEFES_LARGE_MODEL}" "${NEFES_PAGE_DIR}"
  DEPENDS ${sources} "${wasm_tree}/core.wasm" "${wasm_tree}/early.wasm" "${NEFES_MODEL}"
          "${NEFES_LARGE_MODEL}"
          "${PROJECT_SOURCE_DIR}/package-lock.json" "${PROJECT_SOURCE_DIR}/src/puzzles/puzzles.txt"
  COMMENT "Bundling the page"
  VERBATIM)
add_custom_target(page ALL DEPENDS "${NEFES_PAGE_DIR}/index.html")
add_dependencies(page wasm)
