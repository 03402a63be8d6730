/* The endgame: sente, and the size of moves. */
#include "lessons/course.h"

const Chapter ENDGAME_CHAPTER = {
    "endgame",
    2,
    {
        {"sente",
         {{"first", STEP_ENDGAME,
           ". X + + X X X O . "
           ". X O O O O O O . "
           ". X X X X O . . . "
           ". . . . X O . . . "
           ". . . . X O . . . "
           ". . . . X O . . . "
           ". . . . X O . . . "
           ". . X X X O . . . "
           ". . X O + O . . . "},
          {"answer", STEP_ENDGAME,
           "X O O O O + + O . "
           "X X X X X X X O . "
           ". . . . X O O O . "
           ". . . . X O . . . "
           ". . . . X O . . . "
           ". . . . X O . . . "
           ". . . . X O . . . "
           ". . X X X O . . . "
           ". . X O + O . . . ",
           .opening = "G9"},
          {"ignore", STEP_ENDGAME,
           ". . . X O + + O . "
           ". . . X X X X O . "
           ". . . . X O O O . "
           ". . . . X O . . . "
           ". . . . X O . . . "
           ". X X X X O . . . "
           ". X O O + O . . . "
           ". X X O X O . . . "
           ". . X X X O . . . ",
           .opening = "G9"}}},
        {"endgame",
         {{"largest", STEP_ENDGAME,
           ". . X O + O . . . "
           ". . X X X O . . . "
           ". . . . X O . . . "
           ". X X X X O . . . "
           ". X O O + O . . . "
           ". X X X X O . . . "
           ". . . . X O . . . "
           "X X X X X O . . . "
           "X O O O + O . . . "},
          {"save", STEP_ENDGAME,
           ". X O O + O . . . "
           ". X X X X O . . . "
           ". . . X O O . . . "
           ". . . X O . . . . "
           ". . . X O . . . . "
           ". . . X O O O O . "
           ". . . X + X X O . "
           ". . . X O O X O . "
           ". . . X O O O O . "},
          {"hane", STEP_ENDGAME,
           ". X + + + + O . . "
           ". X X X O O O . . "
           ". . . X O . . . . "
           ". . . X O . . . . "
           ". . . X O . . . . "
           ". . . X O . . . . "
           ". . . X O . . . . "
           ". . . X O . . . . "
           ". . . X O . . . . "},
          {"all", STEP_ENDGAME,
           ". X + + X X X O . "
           ". X O O O O O O . "
           ". X X X X O . . . "
           ". . X O + O . . . "
           ". . X X X O . . . "
           ". . . X O O . . . "
           ". . . X + O . . . "
           ". X X X X O . . . "
           ". X O O + O . . . "}}},
    },
};
