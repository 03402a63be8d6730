foreach(name records engine server)
  nefes_node_test(${name})
endforeach()
nefes_test(quotas USES online)
