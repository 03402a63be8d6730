foreach(name career glicko odds rank)
  nefes_test(${name} USES rating)
endforeach()
