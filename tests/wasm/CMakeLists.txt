nefes_node_test(calls)
nefes_node_test(renames)
