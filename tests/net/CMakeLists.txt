# Other folders' tests may link test_tiny_net too.
add_library(test_tiny_net STATIC tiny_net.c)
target_include_directories(test_tiny_net PUBLIC "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(test_tiny_net PUBLIC nefes_net)

pkg_check_modules(jansson REQUIRED IMPORTED_TARGET jansson)
nefes_test(reference USES net host LINKS PkgConfig::jansson)
target_compile_definitions(net.reference PRIVATE "MODEL_PATH=\"${NEFES_MODEL}\"")
