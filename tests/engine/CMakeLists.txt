nefes_test(engine USES engine)
