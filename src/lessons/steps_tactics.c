/* The second chapter: catching stones, and keeping them alive. */
#include "lessons/course.h"

const Chapter TACTICS_CHAPTER = {
    "tactics",
    1,
    {
        {"ladders",
         {{"ladder", STEP_CHASE,
           ". . . . . . . "
           ". . X . . . . "
           ". X o . . . . "
           ". X . . . . . "
           ". . . . . . . "
           ". . . . . . . "
           ". . . . . . . ",
           .shows_liberties = true},
          {"net", STEP_CHASE,
           ". . . . . . . "
           ". . X X . . . "
           ". X o . . . . "
           ". X . . . . . "
           ". . . . . O . "
           ". . . . O . . "
           ". . . . . . . "}}},
        {"eyes",
         {{"one", STEP_CAPTURE,
           ". . . . . . . "
           ". . . . . . . "
           ". . . . . . . "
           ". . . . . . . "
           ". X X X X X . "
           ". X o o o X . "
           ". X o . o X . "},
          {"two", STEP_FORBIDDEN,
           ". . . . . . . "
           ". . . . . . . "
           ". . . . . . . "
           ". . . . . . . "
           "X X X X X X X "
           "X O O O O O X "
           "X O * O * O X "},
          {"make", STEP_LIVE,
           ". . . . . . . "
           ". . . . . . . "
           ". . . . . . . "
           ". . . . . . . "
           "O O O O O O O "
           "O x x x x x O "
           "O x . . . x O "},
          {"deny", STEP_KILL,
           ". . . . . . . "
           ". . . . . . . "
           ". . . . . . . "
           "X X X . . . . "
           "o o X X . . . "
           ". o o X . . . "
           ". . o X . . . "}}},
        {"false-eyes",
         {{"capture", STEP_CAPTURE,
           ". . . . . . . "
           ". . . . . . . "
           ". . . . . . . "
           ". . . . . . . "
           "X X X X X . . "
           "O O O O X X X "
           "O . O . o o X "},
          {"mend", STEP_LIVE,
           ". . . . . . . "
           ". . . . . . . "
           ". . . . . . . "
           ". . . . . . . "
           "O O O O O O . "
           "x x x x . O O "
           "x . x . x x O "}}},
    },
};
