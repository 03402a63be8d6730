nefes_test(statistics USES match)
nefes_node_test(match)
