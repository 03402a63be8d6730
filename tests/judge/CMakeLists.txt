nefes_test(ending LINKS test_network)
nefes_test(status LINKS test_network)
# It is built even with nothing to read, so that it is linted.
nefes_test(corpus POSIX USES sgf LINKS test_network)
if(IS_DIRECTORY "$ENV{NEFES_CORPUS}/scoring")
  set_tests_properties(judge.corpus PROPERTIES ENVIRONMENT "NEFES_CORPUS=$ENV{NEFES_CORPUS}")
else()
  set_tests_properties(judge.corpus PROPERTIES DISABLED TRUE)
endif()
