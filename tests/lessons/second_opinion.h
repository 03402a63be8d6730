/* Whether a try is right, worked out by other means than the lessons' own judges. */
#pragma once

#include "lessons/exercise.h"

/* Steps that ask for a kind of move have none: course_test.c lists their answers. */
bool has_second_opinion(const Exercise *exercise);

/* For a try that the exercise did not refuse. */
bool deserves_acceptance(const Exercise *exercise, Point point);

/* Fails unless the attempt's remark is true of `after`, the game at the end of its line. */
void assert_remark_holds(const Exercise *exercise, Point point, const Attempt *attempt,
                         const Game *after);
