nefes_test(table USES online)
nefes_test(uptime USES online)
