# Other folders' tests may link test_tiny_net too.
add_library(test_tiny_net STATIC tiny_katago.c tiny_net.c)
target_include_directories(test_tiny_net PUBLIC "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(test_tiny_net PUBLIC nefes_net)

nefes_test(input USES net)
nefes_test(model LINKS test_tiny_net)
nefes_test(evaluator LINKS test_tiny_net)
nefes_test(overflow USES net)
nefes_test(katago_file LINKS test_tiny_net)

add_executable(write_tiny_katago write_tiny_katago.c)
target_link_libraries(write_tiny_katago PRIVATE test_tiny_net)

add_executable(net.kernels kernel_check.c)
target_link_libraries(net.kernels PRIVATE test_tiny_net)
add_test(NAME net.kernels COMMAND net.kernels)
set_tests_properties(net.kernels PROPERTIES FIXTURES_REQUIRED built)

# These need jansson, and a linker that can wrap.
if(NEFES_ENGINE_ONLY)
  nefes_leave_out(reference)
  nefes_leave_out(memory)
else()
  pkg_check_modules(jansson REQUIRED IMPORTED_TARGET jansson)
  nefes_test(reference USES net system LINKS PkgConfig::jansson)
  target_compile_definitions(net.reference PRIVATE "MODEL_PATH=\"${NEFES_MODEL}\"")
  nefes_test(memory LINKS test_tiny_net "-Wl,--wrap=malloc,--wrap=calloc,--wrap=aligned_alloc")
endif()

# The same check on another processor, which must find exactly `kernels`.
function(cross_test name target kernels)
  nefes_script_test(${name} tests/net/cross/check $<TARGET_FILE:net.kernels>
                    "${CMAKE_CURRENT_BINARY_DIR}/${target}" ${target} "${kernels}" ${ARGN})
  set_tests_properties(net.${name} PROPERTIES RESOURCE_LOCK net.${target})
endfunction()

cross_test(neon aarch64 "neon scalar" qemu-aarch64)
cross_test(wasm wasm32 "wasm-simd scalar" node tests/net/cross/run_wasi.mjs)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
  cross_test(without_avx x86_64 "sse2 scalar" qemu-x86_64 -cpu qemu64)
  cross_test(avx2_only x86_64 "avx2 sse2 scalar" qemu-x86_64 -cpu Haswell)
endif()

nefes_node_test(bench)
nefes_node_test(chromium)
nefes_script_test(types npx tsc -p bench/speed)
