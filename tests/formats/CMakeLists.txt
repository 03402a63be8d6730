nefes_test(formats USES formats)
nefes_node_test(convert)
