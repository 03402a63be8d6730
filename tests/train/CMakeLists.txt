nefes_test(search USES selfplay)
nefes_test(opening USES selfplay)
nefes_test(journal USES selfplay)
nefes_test(pool USES selfplay)
