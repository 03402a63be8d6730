nefes_test(words USES words coach)
