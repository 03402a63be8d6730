nefes_test(time_plan USES gtp)
foreach(name protocol records play analysis peers)
  nefes_node_test(${name})
endforeach()
