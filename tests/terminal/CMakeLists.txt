nefes_node_test(lines)
nefes_node_test(screen)
