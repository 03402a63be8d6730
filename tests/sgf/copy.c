/* sgf.copy FROM TO: reads a record and writes it again, for other programs to judge. */
#include <stdio.h>

#include "files/record_file.h"

int main(int argc, char **argv) {
    SgfRecord record = {0};
    SgfProblems problems;
    Error error = {"Usage: sgf.copy FROM TO"};
    bool copied = argc == 3 && record_file_read(argv[1], &record, &problems, &error) &&
                  record_file_write(argv[2], &record, &error);
    if (!copied)
        fprintf(stderr, "%s\n", error.text);
    sgf_free(&record);
    return !copied;
}
