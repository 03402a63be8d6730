add_library(test_support STATIC drawn.c)
target_include_directories(test_support PUBLIC "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(test_support PUBLIC nefes_rules PkgConfig::cmocka)
