#include "system/process.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ; /* NOLINT(readability-redundant-declaration): macOS has it in no header */

struct Process {
    pid_t id;
    int input, output;
    FILE *log; /* its standard error, unless that is ours */
};

/* macOS has no pipe2. */
static bool open_pipe(int ends[2]) {
    return pipe(ends) == 0 && fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 &&
           fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0;
}

static int spawn_shell(Process *process, const char *command_line, int input, int output) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    if (process->log)
        posix_spawn_file_actions_adddup2(&actions, fileno(process->log), STDERR_FILENO);
    /* In a group of its own, it can be ended with its children, and Ctrl-C reaches only us. */
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    sigset_t ignored_here;
    sigemptyset(&ignored_here);
    sigaddset(&ignored_here, SIGPIPE);
    posix_spawnattr_setsigdefault(&attributes, &ignored_here);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
    char *const arguments[] = {"sh", "-c", (char *)command_line, NULL};
    int cause = posix_spawn(&process->id, "/bin/sh", &actions, &attributes, arguments, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return cause;
}

static void release(Process *process) {
    close(process->input);
    close(process->output);
    if (process->log)
        fclose(process->log);
    free(process);
}

Process *process_start(const char *command_line, bool shows_log, Error *error) {
    Process *process = malloc(sizeof *process);
    if (!process) {
        error_set(error, "out of memory");
        return NULL;
    }
    int input[2] = {-1, -1}, output[2] = {-1, -1};
    process->log = shows_log ? NULL : tmpfile();
    int cause = open_pipe(input) && open_pipe(output)
                    ? spawn_shell(process, command_line, input[0], output[1])
                    : errno;
    close(input[0]);
    close(output[1]);
    process->input = input[1];
    process->output = output[0];
    fcntl(process->input, F_SETFL, O_NONBLOCK);
    if (cause == 0)
        return process;
    release(process);
    error_set(error, "%s", strerror(cause));
    return NULL;
}

int process_output(const Process *process) {
    return process->output;
}

void process_send(Process *process, const char *text) {
    dprintf(process->input, "%s", text);
}

void process_close_input(Process *process) {
    close(process->input);
    process->input = -1;
}

static void read_tail(int log, char *tail, size_t size) {
    off_t end = lseek(log, 0, SEEK_END), room = (off_t)size - 1;
    ssize_t length = pread(log, tail, size - 1, end > room ? end - room : 0);
    tail[length > 0 ? length : 0] = '\0';
}

ProcessEnd process_end(Process *process) {
    int status = 0;
    kill(-process->id, SIGKILL);
    while (waitpid(process->id, &status, 0) < 0 && errno == EINTR)
        continue;
    ProcessEnd end = {!WIFEXITED(status),
                      WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status)};
    if (process->log)
        read_tail(fileno(process->log), end.log_tail, sizeof end.log_tail);
    release(process);
    return end;
}

void shell_append_word(Buffer *out, const char *word) {
    const char *quote = strpbrk(word, " \t'\"\\$`&|;<>()[]{}*?!#~") ? "'" : "";
    buffer_append_text(out, quote);
    for (; *word; word++)
        if (*word == '\'')
            buffer_append_text(out, "'\\''");
        else
            buffer_append_char(out, *word);
    buffer_append_text(out, quote);
}
