nefes_test(ladder USES status)
nefes_test(safe USES status)

add_library(test_network STATIC network.c)
target_link_libraries(test_network PUBLIC test_support nefes_host)
