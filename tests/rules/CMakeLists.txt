nefes_test(moves)
nefes_test(ending)
nefes_test(reference)
