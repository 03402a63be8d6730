nefes_test(puzzle USES puzzles)
