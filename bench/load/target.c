/* Starting the server, and reading what it costs. */
#include <err.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "load.h"
#include "system/system.h"

Target target_start(const char *program, const char *database) {
    int output[2];
    pid_t pid = pipe(output) == 0 ? fork() : -1;
    if (pid < 0)
        err(1, "cannot start the server");
    if (pid == 0) {
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        dup2(output[1], STDOUT_FILENO);
        execl(program, program, "serve", "--port", "0", "--db", database, "--players-per-address",
              "100000", NULL);
        err(1, "cannot run %s", program);
    }
    close(output[1]);
    char line[128] = "";
    if (read(output[0], line, sizeof line - 1) <= 0 || !strrchr(line, ':'))
        errx(1, "the server did not start");
    close(output[0]);
    return (Target){pid, (int)strtol(strrchr(line, ':') + 1, NULL, 10)};
}

void target_stop(Target target) {
    int status;
    if (kill(target.pid, SIGTERM) != 0 || waitpid(target.pid, &status, 0) < 0 || status != 0)
        errx(1, "the server did not end well");
}

double target_cpu_seconds(Target target) {
    clockid_t clock;
    struct timespec used;
    if (clock_getcpuclockid(target.pid, &clock) != 0 || clock_gettime(clock, &used) != 0)
        errx(1, "cannot read the server's processor time");
    return (double)used.tv_sec + (double)used.tv_nsec * 1e-9;
}

double target_peak_megabytes(Target target) {
    char path[64];
    Buffer status = {0};
    snprintf(path, sizeof path, "/proc/%d/status", target.pid);
    const char *peak =
        file_read(path, 1 << 16, &status, NULL) ? strstr(buffer_text(&status), "VmHWM:") : NULL;
    if (!peak)
        errx(1, "cannot read %s", path);
    double kibibytes = strtod(peak + strlen("VmHWM:"), NULL);
    buffer_free(&status);
    return kibibytes * 1024 / 1e6;
}
