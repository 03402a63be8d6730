nefes_test(ladder USES status)
nefes_test(safe USES status)

add_library(test_network STATIC network.c)
target_link_libraries(test_network PUBLIC test_support nefes_host)

nefes_test(solver USES status)
nefes_test(status USES status LINKS test_network)
# It is built even with nothing to read, so that it is linted.
nefes_test(corpus USES status sgf LINKS test_network)
if(IS_DIRECTORY "$ENV{NEFES_CORPUS}/scoring")
  set_tests_properties(status.corpus PROPERTIES ENVIRONMENT "NEFES_CORPUS=$ENV{NEFES_CORPUS}")
else()
  set_tests_properties(status.corpus PROPERTIES DISABLED TRUE)
endif()
