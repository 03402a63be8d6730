foreach(name protocol records play analysis peers)
  nefes_node_test(${name})
endforeach()
