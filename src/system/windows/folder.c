#include "system/folder.h"

#include <stdlib.h>
#include <string.h>

#include "system/system.h"
#include "system/windows/platform.h"

/* A drive or a share cannot be made, so only the last folder's fate counts. */
bool folder_make_for(const char *path, unsigned mode, Error *error) {
    (void)mode;
    Buffer folder = {0};
    bool exists = true;
    for (const char *slash = path; (slash = strpbrk(slash, "/\\")); slash++) {
        buffer_clear(&folder);
        buffer_append(&folder, path, (size_t)(slash + 1 - path));
        const char *name = buffer_text(&folder);
        exists = file_exists(name) || CreateDirectoryA(name, NULL) ||
                 error_set(error, "cannot make the folder %s: %s", name, last_cause().text);
    }
    buffer_free(&folder);
    return exists;
}

bool folder_data_path(const char *name, Buffer *path, Error *error) {
    const char *data = getenv("XDG_DATA_HOME");
    if (!data || !*data)
        data = getenv("LOCALAPPDATA");
    if (!data)
        return error_set(error, "there is no data folder, as LOCALAPPDATA is not set");
    buffer_printf(path, "%s/nefes/%s", data, name);
    if (path->failed)
        return error_set(error, "out of memory");
    for (char *slash = path->bytes; (slash = strchr(slash, '/'));)
        *slash = '\\';
    return folder_make_for(path->bytes, 0700, error);
}

const char *folder_home(void) {
    return getenv("USERPROFILE");
}

void folder_find_newest(const char *folder, const char *extension, Buffer *path) {
    Buffer pattern = {0};
    buffer_printf(&pattern, "%s*", folder);
    WIN32_FIND_DATAA entry;
    HANDLE listing = FindFirstFileA(buffer_text(&pattern), &entry);
    buffer_free(&pattern);
    if (listing == INVALID_HANDLE_VALUE)
        return;
    FILETIME latest = {0};
    do {
        const char *dot = strrchr(entry.cFileName, '.');
        if (dot && strcmp(dot, extension) == 0 &&
            CompareFileTime(&entry.ftLastWriteTime, &latest) >= 0) {
            latest = entry.ftLastWriteTime;
            buffer_clear(path);
            buffer_printf(path, "%s%s", folder, entry.cFileName);
        }
    } while (FindNextFileA(listing, &entry));
    FindClose(listing);
}

bool folder_exists(const char *path) {
    DWORD attributes = GetFileAttributesA(path);
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY);
}

bool folder_list(const char *folder, Buffer *names, Error *error) {
    Buffer pattern = {0};
    buffer_printf(&pattern, "%s/*", folder);
    WIN32_FIND_DATAA entry;
    HANDLE listing = FindFirstFileA(buffer_text(&pattern), &entry);
    bool is_open = listing != INVALID_HANDLE_VALUE ||
                   error_set(error, "cannot open %s: %s", folder, last_cause().text);
    buffer_free(&pattern);
    if (!is_open)
        return false;
    do {
        const char *name = entry.cFileName;
        bool is_folder = entry.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY;
        bool is_link = entry.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT;
        if (strcmp(name, ".") != 0 && strcmp(name, "..") != 0 && !(is_folder && is_link))
            buffer_printf(names, "%s%s%c", name, is_folder ? "/" : "", '\0');
    } while (FindNextFileA(listing, &entry));
    FindClose(listing);
    return !names->failed || error_set(error, "cannot list %s: out of memory", folder);
}
