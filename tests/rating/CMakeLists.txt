foreach(name glicko)
  nefes_test(${name} USES rating)
endforeach()
