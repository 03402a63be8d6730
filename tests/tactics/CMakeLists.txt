foreach(name ladder safe solver)
  nefes_test(${name} USES tactics)
endforeach()
