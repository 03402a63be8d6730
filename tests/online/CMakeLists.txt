nefes_test(table USES online)
