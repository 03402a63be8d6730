nefes_test(system USES system)
