nefes_test(words USES terminal)
nefes_node_test(lines)
nefes_node_test(screen)
