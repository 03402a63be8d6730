foreach(name protocol records rules play analysis peers)
  nefes_node_test(${name})
endforeach()
