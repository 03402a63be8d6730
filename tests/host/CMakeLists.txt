nefes_test(engine USES host)
nefes_test(system USES host)
