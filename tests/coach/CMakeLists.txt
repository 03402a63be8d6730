nefes_test(reason USES coach LINKS test_network)
nefes_test(advice USES coach LINKS test_network)
