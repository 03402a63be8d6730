# clang-tidy is the slowest check of all, so it is split for CTest to spread over the cores.
nefes_script_test(sources scripts/lint src)
nefes_script_test(the_rest scripts/lint run test .ci bench packaging scripts tests tools train)
set_tests_properties(lint.sources lint.the_rest PROPERTIES COST 1000)
nefes_script_test(biome npx --no-install biome ci --error-on-warnings)
nefes_script_test(page_types npx --no-install tsc -p web)
nefes_script_test(unique_symbols tests/lint/unique_symbols)
nefes_script_test(test_types npx --no-install tsc -p tests/web)
nefes_script_test(server_test_types npx --no-install tsc -p tests/server)
