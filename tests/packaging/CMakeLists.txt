nefes_node_test(install)

nefes_script_test(engine tests/packaging/preset engine)
set_tests_properties(packaging.engine PROPERTIES COST 400)

# Wine and mingw-w64 are large, so only `scripts/setup windows` installs them.
find_program(MINGW x86_64-w64-mingw32-gcc)
find_program(WINE wine)
if(MINGW AND WINE)
  nefes_script_test(windows tests/packaging/preset windows)
  set_tests_properties(packaging.windows PROPERTIES COST 400)
else()
  nefes_leave_out(windows)
endif()
