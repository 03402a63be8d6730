nefes_test(review SOURCES parsed.c USES review LINKS test_network)
nefes_test(link SOURCES parsed.c USES review)
nefes_test(variation SOURCES parsed.c USES review)
nefes_node_test(command)
