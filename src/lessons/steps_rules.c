/* The first chapter: the rules of play. */
#include "lessons/course.h"

const Chapter RULES_CHAPTER = {
    "rules",
    1,
    {
        {"stones",
         {{"goal", STEP_READ,
           ". . . O X . . . . "
           ". . . O X . . . . "
           ". . O O X . X . . "
           ". . O X X . . . . "
           ". . O X . . . . . "
           ". . O O X . X . . "
           ". . . O X . . . . "
           ". . . O O X . . . "
           ". . . . O X . . . ",
           .shows_territory = true},
          {"place", STEP_PLACE, EMPTY_BOARD}}},
        {"liberties",
         {{"one", STEP_LIBERTIES,
           ". . . . . "
           ". . . . . "
           ". . x . . "
           ". . . . . "
           ". . . . . "},
          {"corner", STEP_LIBERTIES,
           ". . . . . "
           ". . . . . "
           ". . . . . "
           ". . . . . "
           "x . . . . "},
          {"group", STEP_LIBERTIES,
           ". . . . . "
           ". . . . . "
           ". x x O . "
           ". . . . . "
           ". . . . . "}}},
        {"capture",
         {{"one", STEP_CAPTURE,
           ". . . . . . . "
           ". . . . . . . "
           ". . . X . . . "
           ". . X o X . . "
           ". . . . . . . "
           ". . . . . . . "
           ". . . . . . . ",
           .shows_liberties = true},
          {"group", STEP_CAPTURE,
           ". . . . . . . "
           ". . . X . . . "
           ". . X o X . . "
           ". X o o X . . "
           ". . . X . . . "
           ". . . . . . . "
           ". O . . . . . "}}},
        {"atari",
         {{"give", STEP_ATARI,
           ". . . . . . . "
           ". . . . . . . "
           ". . . X . . . "
           ". . X o . . . "
           ". . . . . . . "
           ". . . . . . . "
           ". . . . . . . "},
          {"run", STEP_ESCAPE,
           ". . . . . . . "
           ". . . . . . . "
           ". . . O . . . "
           ". . O x . . . "
           ". . . O . . . "
           ". . . . . . . "
           ". . . . . . . ",
           .shows_liberties = true},
          {"strike", STEP_ESCAPE,
           ". . . . . . . "
           ". . . . . . . "
           ". . . . . . . "
           ". . . X . . . "
           ". . X O . . . "
           ". . O x O . . "
           ". . O . . . . "}}},
        {"suicide",
         {{"try", STEP_FORBIDDEN,
           ". . . . . . . "
           ". . . . . . . "
           ". . . O . . . "
           ". . O * O . . "
           ". . . O . . . "
           ". . . . . . . "
           ". . . . . . . "},
          {"capture", STEP_CAPTURE,
           ". . . . . . . "
           ". . . . . . . "
           ". . O X X . . "
           ". O . o o X . "
           ". . O X X . . "
           ". . . . . . . "
           ". . . . . . . "}}},
        {"ko",
         {{"take", STEP_CAPTURE,
           ". . . . . . . "
           ". . . . . . . "
           ". . X O . . . "
           ". X o . O . . "
           ". . X O . . . "
           ". . . . . . . "
           ". . . . . . . "},
          {"wait", STEP_FORBIDDEN,
           ". . . . . . . "
           ". . . . . . . "
           ". . X O . . . "
           ". X . X O . . "
           ". . X O . . . "
           ". . . . . . . "
           ". . . . . . . ",
           .opening = "C4"},
          {"threat", STEP_KO,
           ". X . X O . . "
           ". . X O . . . "
           ". . . . . . . "
           ". . X X . . . "
           ". X o o . . . "
           ". . X . O O . "
           ". . . . . . . ",
           .opening = "C7"}}},
    },
};
