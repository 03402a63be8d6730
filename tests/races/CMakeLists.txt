# The check builds a tree of its own, which must not hold the check again.
if(NOT NEFES_SANITIZE MATCHES "thread")
  nefes_script_test(threads tests/races/check)
  set_tests_properties(races.threads PROPERTIES COST 500)
endif()
