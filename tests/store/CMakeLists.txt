# One suite, which runs on SQLite by itself, and on PostgreSQL when it finds one beside it.
nefes_test(contract USES store)
add_test(NAME store.contract_postgres WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
         COMMAND ./postgres.sh run $<TARGET_FILE:store.contract>)
set_tests_properties(store.contract_postgres PROPERTIES TIMEOUT 600)
