/* The third chapter: what wins a game. */
#include "lessons/course.h"

static const char FINISHED_GAME[] = ". . O X . . . "
                                    ". . O X . . . "
                                    ". O O X . . . "
                                    ". O X X . . . "
                                    ". O O X . . . "
                                    ". . O X X . . "
                                    ". . O O X . . ";

const Chapter ENDING_CHAPTER = {
    "ending",
    1,
    {
        {"territory",
         {{"find", STEP_TERRITORY,
           ". . O . . . . "
           ". . O . . . . "
           "O O O . . . . "
           ". . . . . . . "
           ". . . X X X X "
           ". . . X . . . "
           ". . . X . . . "},
          {"close", STEP_CLOSE,
           ". . O X . . . "
           ". . O X . . . "
           ". . O X . . . "
           ". . O . . . . "
           ". . O X . . . "
           ". . O X . . . "
           ". . O X . . . ",
           .shows_territory = true}}},
        {"counting",
         {{"points", STEP_READ, FINISHED_GAME, .shows_territory = true},
          {"pass", STEP_FINISH, FINISHED_GAME, .shows_territory = true, .may_pass = true}}},
    },
};
