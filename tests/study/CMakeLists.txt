nefes_test(edit USES study)
nefes_test(life USES study LINKS test_network)
