/* bench_load: see bench/load/run. */
#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

#include "base/text.h"
#include "load.h"

static int compare_seconds(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

void print_latencies(double *seconds, int count) {
    qsort(seconds, (size_t)count, sizeof *seconds, compare_seconds);
    printf("median %.2f ms, p99 %.2f ms, max %.1f ms", 1e3 * seconds[count / 2],
           1e3 * seconds[count - 1 - count / 100], 1e3 * seconds[count - 1]);
}

static int positive(const char *text) {
    int number = 0;
    if (!text_to_int(text, &number) || number < 1 || number > 10000000)
        errx(2, "'%s' is not a number from 1 to 10000000", text);
    return number;
}

int main(int argc, char **argv) {
    struct rlimit descriptors;
    getrlimit(RLIMIT_NOFILE, &descriptors);
    descriptors.rlim_cur = descriptors.rlim_max;
    setrlimit(RLIMIT_NOFILE, &descriptors);
    setvbuf(stdout, NULL, _IOLBF, 0);
    if (argc == 7 && strcmp(argv[1], "play") == 0) {
        Target target = target_start(argv[2], argv[3]);
        measure_play(target, positive(argv[4]), 0, positive(argv[5]), positive(argv[6]));
        target_stop(target);
    } else if (argc == 7 && strcmp(argv[1], "rooms") == 0) {
        enum { GAMES_A_ROOM = 15 };
        Target target = target_start(argv[2], argv[3]);
        measure_play(target, GAMES_A_ROOM * positive(argv[4]), positive(argv[4]), positive(argv[5]),
                     positive(argv[6]));
        target_stop(target);
    } else if (argc == 6 && strcmp(argv[1], "open") == 0) {
        double few = measure_opening(argv[2], argv[3], 1000);
        printf("  ratio of medians: %.2f\n",
               measure_opening(argv[2], argv[4], positive(argv[5])) / few);
    } else {
        errx(2, "usage: play|rooms NEFES NEW_DB COUNT MOVES_A_SECOND SECONDS | open NEFES NEW_DB "
                "NEW_DB "
                "GAMES");
    }
    return 0;
}
