nefes_node_test(http)
nefes_node_test(play)
nefes_node_test(guards)
