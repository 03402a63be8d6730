nefes_test(player LINKS test_network)
nefes_test(level USES player)
nefes_test(manner USES player)
