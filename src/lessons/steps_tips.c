/* The last chapter: four tips for a first game. */
#include "lessons/course.h"

const Chapter TIPS_CHAPTER = {
    "tips",
    1,
    {
        {"connect",
         {{"join", STEP_CONNECT,
           ". . . . . . . "
           ". . O x . . . "
           ". . O x . . . "
           ". . O . . . . "
           ". . O x . . . "
           ". . O x . . . "
           ". . . . . . . "},
          {"cut", STEP_CUT,
           ". . . . . . . "
           ". . . . . . . "
           ". . X o o . . "
           ". X o . . . . "
           ". X o . X . . "
           ". . . . . . . "
           ". . . . . . . "}}},
        {"corners",
         {{"compare", STEP_READ,
           "* * X . . . . . . "
           "* * X . . . . . . "
           "X X . . . X X . . "
           ". . . . X * * X . "
           ". . . . X * * X . "
           ". . . . . X X . . "
           ". . X X . . . . . "
           ". X * * X . . . . "
           ". X * * X . . . . "},
          {"open", STEP_OPEN, EMPTY_BOARD}}},
        {"surround",
         {{"edge", STEP_CHASE,
           ". . . . . . . "
           ". . . . . . . "
           ". . . . . . . "
           ". . . . . . . "
           ". . . . . . . "
           ". . X o X . . "
           ". . . . . . . "},
          {"block", STEP_CHASE,
           ". . . . . . . "
           ". . O . . . . "
           ". O . . . . . "
           ". . . . X . . "
           ". . . o o X . "
           ". . X X X . . "
           ". . . . . . . "}}},
        {"finish",
         {{"eyes", STEP_LIVE,
           ". . . . X O . "
           ". . . . X O . "
           "X X X X X O . "
           "O O O O O O O "
           ". . O x x x x "
           ". . O x x . x "
           ". . O x . . x "},
          {"dead", STEP_FINISH,
           ". . O X . . . "
           ". . O X . . . "
           ". O O X o X . "
           ". O X X . . . "
           ". O O X . . . "
           ". . O X X . . "
           ". . O O X . . ",
           .may_pass = true}}},
    },
};
