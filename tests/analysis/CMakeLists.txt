nefes_node_test(protocol)
