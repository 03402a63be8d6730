#include "system/system.h"

#include <inttypes.h>
#include <string.h>

#include "system/windows/platform.h"

bool file_exists(const char *path) {
    return GetFileAttributesA(path) != INVALID_FILE_ATTRIBUTES;
}

static HANDLE open_to_write(const char *path, DWORD disposition) {
    return CreateFileA(path, GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, NULL, disposition,
                       FILE_ATTRIBUTE_NORMAL, NULL);
}

static bool write_all(HANDLE file, const void *bytes, size_t length) {
    DWORD written;
    return WriteFile(file, bytes, (DWORD)length, &written, NULL) && written == length;
}

static bool fail(const char *path, Error *error) {
    return error_set(error, "cannot write %s: %s", path, last_cause().text);
}

/* `part` is a new file beside `path`. */
static bool fill_and_rename(const char *part, const char *path, const void *bytes, size_t length,
                            Error *error) {
    HANDLE file = open_to_write(part, CREATE_NEW);
    if (file == INVALID_HANDLE_VALUE)
        return fail(path, error);
    bool filled = (write_all(file, bytes, length) && FlushFileBuffers(file)) || fail(path, error);
    CloseHandle(file);
    if (filled && (MoveFileExA(part, path, MOVEFILE_REPLACE_EXISTING) || fail(path, error)))
        return true;
    DeleteFileA(part);
    return false;
}

static bool replace_file(const char *path, const void *bytes, size_t length, Error *error) {
    size_t folder_length = strlen(path);
    while (folder_length > 0 && !strchr("/\\:", path[folder_length - 1]))
        folder_length--;
    Buffer part = {0};
    buffer_append(&part, path, folder_length);
    buffer_printf(&part, ".nefes-%" PRIx64 ".part", fresh_seed());
    bool replaced = part.failed ? error_set(error, "cannot write %s: out of memory", path)
                                : fill_and_rename(part.bytes, path, bytes, length, error);
    buffer_free(&part);
    return replaced;
}

bool file_write(const char *path, const void *bytes, size_t length, Error *error) {
    HANDLE old = open_to_write(path, OPEN_EXISTING);
    if (old == INVALID_HANDLE_VALUE)
        return GetLastError() == ERROR_FILE_NOT_FOUND ? replace_file(path, bytes, length, error)
                                                      : fail(path, error);
    bool is_device = GetFileType(old) != FILE_TYPE_DISK; /* a pipe or the console */
    bool written = is_device && (write_all(old, bytes, length) || fail(path, error));
    CloseHandle(old);
    return is_device ? written : replace_file(path, bytes, length, error);
}
