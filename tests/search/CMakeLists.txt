nefes_test(search LINKS test_network)
nefes_test(memory USES player LINKS test_tiny_net)
