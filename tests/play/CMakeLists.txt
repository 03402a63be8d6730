foreach(name concession effort marking progress star_points time_plan undo)
  nefes_test(${name} USES play)
endforeach()
