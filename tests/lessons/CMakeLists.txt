nefes_test(course USES lessons)
nefes_test(exercise SOURCES second_opinion.c USES lessons)
