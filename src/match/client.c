#include "match/client.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdarg.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "system/system.h"

enum { QUIT_SECONDS = 2, MAX_REPLY_BYTES = 4096 };

static int spawn_shell(Client *client, const char *command_line, int input, int output) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    if (client->log)
        posix_spawn_file_actions_adddup2(&actions, fileno(client->log), STDERR_FILENO);
    /* In a group of its own, it can be ended with its children, and Ctrl-C reaches only us. */
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    sigset_t ignored_here;
    sigemptyset(&ignored_here);
    sigaddset(&ignored_here, SIGPIPE);
    posix_spawnattr_setsigdefault(&attributes, &ignored_here);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
    char *const arguments[] = {"sh", "-c", (char *)command_line, NULL};
    int cause = posix_spawn(&client->process, "/bin/sh", &actions, &attributes, arguments, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return cause;
}

static void release(Client *client) {
    close(client->commands);
    close(client->replies.descriptor);
    if (client->log)
        fclose(client->log);
    line_reader_free(&client->replies);
    buffer_free(&client->reply);
    client->process = 0;
}

bool client_start(Client *client, const char *command_line, double patience, bool shows_log) {
    int input[2] = {-1, -1}, output[2] = {-1, -1};
    *client = (Client){.patience = patience, .log = shows_log ? NULL : tmpfile()};
    int cause = pipe2(input, O_CLOEXEC) == 0 && pipe2(output, O_CLOEXEC) == 0
                    ? spawn_shell(client, command_line, input[0], output[1])
                    : errno;
    close(input[0]);
    close(output[1]);
    client->commands = input[1];
    client->replies.descriptor = output[0];
    /* An engine that answers without reading must not block us. */
    fcntl(client->commands, F_SETFL, O_NONBLOCK);
    if (cause == 0)
        return true;
    release(client);
    return error_set(&client->trouble, "cannot start: %s", strerror(cause));
}

/* Returns its wait status. */
static int end_process(const Client *client) {
    int status = 0;
    kill(-client->process, SIGKILL);
    while (waitpid(client->process, &status, 0) < 0 && errno == EINTR)
        continue;
    return status;
}

/* The last line of its standard error, which usually names the cause of a crash. */
static const char *last_words(const Client *client, char *tail, size_t size) {
    off_t end = client->log ? lseek(fileno(client->log), 0, SEEK_END) : 0;
    off_t start = end >= (off_t)size ? end - (off_t)size + 1 : 0;
    ssize_t length = end > 0 ? pread(fileno(client->log), tail, size - 1, start) : 0;
    while (length > 0 && (unsigned char)tail[length - 1] <= ' ')
        length--;
    tail[length > 0 ? length : 0] = '\0';
    const char *line_break = strrchr(tail, '\n');
    return line_break ? line_break + 1 : tail;
}

static ReplyKind give_up(Client *client, LineResult result, const char *command) {
    int status = end_process(client);
    char tail[200];
    const char *words = last_words(client, tail, sizeof tail);
    if (result == LINE_END)
        error_set(&client->trouble, "ended %s %d at '%s'%s%s",
                  WIFEXITED(status) ? "with status" : "by signal",
                  WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status), command,
                  words[0] ? ": " : "", words);
    else
        error_set(&client->trouble, "did not answer '%s' within %g s", command, client->patience);
    release(client);
    return result == LINE_END ? REPLY_CRASHED : REPLY_HUNG;
}

static void append_trimmed(Buffer *reply, const char *text) {
    text += strspn(text, " \t");
    size_t length = strlen(text);
    while (length > 0 && (unsigned char)text[length - 1] <= ' ')
        length--;
    if (length > 0 && reply->length > 0)
        buffer_append_char(reply, ' ');
    buffer_append(reply, text, length);
}

/* Lines before the one with "=" or "?" are chatter. */
static ReplyKind read_reply(Client *client, const char *command) {
    double deadline = seconds_now() + client->patience;
    char mark = '\0';
    buffer_clear(&client->reply);
    for (;;) {
        LineResult result = line_reader_next(&client->replies, deadline);
        if (result == LINE_END || result == LINE_LATE || seconds_now() > deadline)
            return give_up(client, result, command);
        const char *line = buffer_text(&client->replies.line);
        if (mark && line[strspn(line, "\r")] == '\0')
            return mark == '=' ? REPLY_GIVEN : REPLY_REFUSED;
        if (!mark && (*line == '=' || *line == '?'))
            mark = *line++;
        if (mark && client->reply.length < MAX_REPLY_BYTES)
            append_trimmed(&client->reply, line);
    }
}

ReplyKind client_ask(Client *client, const char *format, ...) {
    char command[64];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(command, sizeof command, format, arguments);
    va_end(arguments);
    dprintf(client->commands, "%s\n", command); /* a failure shows as no reply */
    ReplyKind kind = read_reply(client, command);
    if (kind == REPLY_REFUSED)
        error_set(&client->trouble, "refused '%s': %s", command, buffer_text(&client->reply));
    return kind;
}

void client_stop(Client *client) {
    if (client->process == 0)
        return;
    dprintf(client->commands, "quit\n");
    close(client->commands);
    client->commands = -1;
    double deadline = seconds_now() + QUIT_SECONDS;
    while (line_reader_next(&client->replies, deadline) == LINE_READ && seconds_now() < deadline)
        continue;
    end_process(client);
    release(client);
}
