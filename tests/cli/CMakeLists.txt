nefes_node_test(usage)
