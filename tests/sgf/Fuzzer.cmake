# nefes_fuzzer(NAME LIBRARY...) builds NAME_fuzz.c for libFuzzer, as the target NAME.fuzz. Its test
# only runs the seed; docs/sgf.md says how to run it in earnest.
function(nefes_fuzzer name)
  if(NOT CMAKE_C_COMPILER_ID STREQUAL "Clang" OR NOT NEFES_SANITIZE MATCHES "address")
    return()
  endif()
  add_executable(${name}.fuzz ${name}_fuzz.c)
  target_compile_options(${name}.fuzz PRIVATE -fsanitize=fuzzer)
  target_link_libraries(${name}.fuzz PRIVATE -fsanitize=fuzzer ${ARGN})
  add_test(NAME ${name}.fuzz COMMAND ${name}.fuzz -seed=1 -runs=0
           -seed_inputs=${CMAKE_CURRENT_SOURCE_DIR}/fuzz_seed.${name})
endfunction()
