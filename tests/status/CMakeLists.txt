nefes_test(ladder USES status)
nefes_test(safe USES status)
