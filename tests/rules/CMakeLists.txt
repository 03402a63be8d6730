nefes_test(moves)
nefes_test(ending)
nefes_test(dispute USES tactics)
nefes_test(reference)
