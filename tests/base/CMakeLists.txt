nefes_test(text USES base)
nefes_test(json_writer USES base)
