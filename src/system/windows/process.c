#include "system/process.h"

#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>

#include "system/windows/platform.h"

struct Process {
    HANDLE handle;
    HANDLE job; /* holds it and its children, and ends them when it is closed */
    HANDLE input;
    int output;
    HANDLE log; /* its standard error, unless that is ours */
};

static void close_if_open(HANDLE handle) {
    if (handle)
        CloseHandle(handle);
}

/* tmpfile would want to write in the drive's root. */
static HANDLE open_log(void) {
    char folder[MAX_PATH + 1], path[MAX_PATH];
    if (!GetTempPathA(sizeof folder, folder) || !GetTempFileNameA(folder, "gtp", 0, path))
        return NULL;
    HANDLE log = CreateFileA(path, GENERIC_READ | GENERIC_WRITE, 0, NULL, CREATE_ALWAYS,
                             FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE, NULL);
    return log == INVALID_HANDLE_VALUE ? NULL : log;
}

static HANDLE open_job(void) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags =
                                                       JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE};
    HANDLE job = CreateJobObjectA(NULL, NULL);
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    return job;
}

static HANDLE inheritable(HANDLE handle) {
    SetHandleInformation(handle, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    return handle;
}

/* It starts suspended, so that it is in the job before it can have children. */
static bool spawn_shell(Process *process, const char *command_line, HANDLE input, HANDLE output) {
    STARTUPINFOA start = {
        .cb = sizeof start,
        .dwFlags = STARTF_USESTDHANDLES,
        .hStdInput = inheritable(input),
        .hStdOutput = inheritable(output),
        .hStdError = inheritable(process->log ? process->log : GetStdHandle(STD_ERROR_HANDLE))};
    Buffer line = {0};
    buffer_printf(&line, "cmd.exe /d /s /c \"%s\"", command_line);
    PROCESS_INFORMATION child;
    bool started =
        CreateProcessA(getenv("ComSpec"), line.bytes, NULL, NULL, TRUE,
                       CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP, NULL, NULL, &start, &child);
    buffer_free(&line);
    if (!started)
        return false;
    process->handle = child.hProcess;
    AssignProcessToJobObject(process->job, child.hProcess);
    ResumeThread(child.hThread);
    CloseHandle(child.hThread);
    return true;
}

static void release(Process *process) {
    close_if_open(process->handle);
    close_if_open(process->job);
    close_if_open(process->input);
    close_if_open(process->log);
    if (process->output >= 0)
        _close(process->output);
    free(process);
}

Process *process_start(const char *command_line, bool shows_log, Error *error) {
    Process *process = malloc(sizeof *process);
    if (!process) {
        error_set(error, "out of memory");
        return NULL;
    }
    *process = (Process){.job = open_job(), .log = shows_log ? NULL : open_log()};
    HANDLE its_input = NULL, its_output = NULL, output = NULL;
    bool started = (process->job && CreatePipe(&its_input, &process->input, NULL, 0) &&
                    CreatePipe(&output, &its_output, NULL, 0) &&
                    spawn_shell(process, command_line, its_input, its_output)) ||
                   error_set(error, "%s", last_cause().text);
    close_if_open(its_input);
    close_if_open(its_output);
    process->output = output ? _open_osfhandle((intptr_t)output, _O_RDONLY) : -1;
    SetNamedPipeHandleState(process->input, &(DWORD){PIPE_NOWAIT}, NULL, NULL);
    if (started)
        return process;
    release(process);
    return NULL;
}

int process_output(const Process *process) {
    return process->output;
}

void process_send(Process *process, const char *text) {
    WriteFile(process->input, text, (DWORD)strlen(text), &(DWORD){0}, NULL);
}

void process_close_input(Process *process) {
    close_if_open(process->input);
    process->input = NULL;
}

static void read_tail(HANDLE log, char *tail, DWORD size) {
    LARGE_INTEGER end = {0};
    GetFileSizeEx(log, &end);
    LARGE_INTEGER start = {.QuadPart = end.QuadPart >= size ? end.QuadPart - size + 1 : 0};
    DWORD length = 0;
    SetFilePointerEx(log, start, NULL, FILE_BEGIN);
    ReadFile(log, tail, size - 1, &length, NULL);
    tail[length] = '\0';
}

ProcessEnd process_end(Process *process) {
    DWORD status = EXIT_FAILURE;
    TerminateJobObject(process->job, status);
    TerminateProcess(process->handle, status); /* should the job have refused it */
    WaitForSingleObject(process->handle, INFINITE);
    GetExitCodeProcess(process->handle, &status);
    ProcessEnd end = {.number = (int)status};
    if (process->log)
        read_tail(process->log, end.log_tail, sizeof end.log_tail);
    release(process);
    return end;
}

/* No path can hold a double quote. */
void shell_append_word(Buffer *out, const char *word) {
    const char *quote = strpbrk(word, " \t&()[]{}^=;!'+,`~") ? "\"" : "";
    buffer_printf(out, "%s%s%s", quote, word, quote);
}
