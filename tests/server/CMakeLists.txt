nefes_test(request USES server)
foreach(name http play guards sqlite proxy)
  nefes_node_test(${name})
endforeach()
foreach(name postgres faults)
  nefes_script_test(${name} tests/store/postgres.sh run node --test tests/server/${name}.test.mjs)
endforeach()

# The code under test is compiled again, with the coverage that guides libFuzzer.
if(NEFES_SANITIZE MATCHES address AND CMAKE_C_COMPILER_ID STREQUAL Clang)
  set(fuzzed server/request.c server/errand.c server/message.c online/judge.c online/table.c)
  list(TRANSFORM fuzzed PREPEND "${PROJECT_SOURCE_DIR}/src/")
  add_executable(server.protocol_fuzz protocol_fuzz.c ${fuzzed})
  target_compile_options(server.protocol_fuzz PRIVATE -fsanitize=fuzzer)
  target_link_options(server.protocol_fuzz PRIVATE -fsanitize=fuzzer)
  target_link_libraries(server.protocol_fuzz PRIVATE nefes_server)
  add_test(NAME server.protocol_fuzz COMMAND server.protocol_fuzz -seed=1 -runs=1000
           "-seed_inputs=${CMAKE_CURRENT_SOURCE_DIR}/protocol_seed.txt")
endif()
