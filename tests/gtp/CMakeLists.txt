nefes_test(time_plan USES gtp)
foreach(name protocol play analysis peers)
  nefes_node_test(${name})
endforeach()
