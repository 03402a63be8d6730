nefes_node_test(install)
