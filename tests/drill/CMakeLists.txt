nefes_test(drill USES drill)
