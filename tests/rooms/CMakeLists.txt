nefes_test(matching USES rooms)
nefes_test(pairing USES rooms)
nefes_test(standings USES rooms)
