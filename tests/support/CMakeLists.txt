add_library(test_support STATIC drawn.c)
target_include_directories(test_support PUBLIC "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(test_support PUBLIC nefes_rules PkgConfig::cmocka)

add_library(test_network STATIC network.c thinking.c)
target_link_libraries(test_network PUBLIC test_support nefes_engine)
