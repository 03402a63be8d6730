#include "match/client.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "system/system.h"

enum { QUIT_SECONDS = 2, MAX_REPLY_BYTES = 4096 };

bool client_start(Client *client, const char *command_line, double patience, bool shows_log) {
    Error cause;
    *client = (Client){process_start(command_line, shows_log, &cause), .patience = patience};
    if (!client->process)
        return error_set(&client->trouble, "cannot start: %s", cause.text);
    client->replies.descriptor = process_output(client->process);
    return true;
}

static ProcessEnd release(Client *client) {
    ProcessEnd end = process_end(client->process);
    client->process = NULL;
    line_reader_free(&client->replies);
    buffer_free(&client->reply);
    return end;
}

static size_t trimmed_length(const char *text) {
    size_t length = strlen(text);
    while (length > 0 && (unsigned char)text[length - 1] <= ' ')
        length--;
    return length;
}

/* The last line of its standard error, which usually names the cause of a crash. */
static const char *last_words(char *log_tail) {
    log_tail[trimmed_length(log_tail)] = '\0';
    const char *line_break = strrchr(log_tail, '\n');
    return line_break ? line_break + 1 : log_tail;
}

static ReplyKind give_up(Client *client, LineResult result, const char *command) {
    ProcessEnd end = release(client);
    if (result != LINE_END) {
        error_set(&client->trouble, "did not answer '%s' within %g s", command, client->patience);
        return REPLY_HUNG;
    }
    const char *words = last_words(end.log_tail);
    error_set(&client->trouble, "ended %s %d at '%s'%s%s",
              end.by_signal ? "by signal" : "with status", end.number, command,
              words[0] ? ": " : "", words);
    return REPLY_CRASHED;
}

static void append_trimmed(Buffer *reply, const char *text) {
    text += strspn(text, " \t");
    size_t length = trimmed_length(text);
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
    char command[64], line[sizeof command + 1];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(command, sizeof command, format, arguments);
    va_end(arguments);
    snprintf(line, sizeof line, "%s\n", command);
    process_send(client->process, line); /* a failure shows as no reply */
    ReplyKind kind = read_reply(client, command);
    if (kind == REPLY_REFUSED)
        error_set(&client->trouble, "refused '%s': %s", command, buffer_text(&client->reply));
    return kind;
}

void client_stop(Client *client) {
    if (!client->process)
        return;
    process_send(client->process, "quit\n");
    process_close_input(client->process);
    double deadline = seconds_now() + QUIT_SECONDS;
    while (line_reader_next(&client->replies, deadline) == LINE_READ && seconds_now() < deadline)
        continue;
    release(client);
}
