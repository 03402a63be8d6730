foreach(name protocol records rules play analysis katago peers)
  nefes_node_test(${name})
endforeach()
