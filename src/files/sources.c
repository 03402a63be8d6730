#include "files/sources.h"

#include <stdlib.h>
#include <string.h>

#include "files/unzip.h"
#include "formats/archive.h"
#include "sgf/tree.h"
#include "system/folder.h"
#include "system/system.h"

static void free_source(RecordSource *source) {
    buffer_free(&source->name);
    buffer_free(&source->bytes);
    buffer_free(&source->failure);
}

static bool make_room(RecordSources *sources) {
    if (sources->count < sources->capacity)
        return true;
    int capacity = 2 * sources->capacity + 16;
    RecordSource *grown = realloc(sources->at, capacity * sizeof *grown);
    if (grown)
        sources->at = grown, sources->capacity = capacity;
    return grown != NULL;
}

static void append(RecordSources *sources, RecordSource source) {
    sources->bytes += source.bytes.length;
    sources->failed |= source.name.failed || source.bytes.failed || source.failure.failed ||
                       sources->bytes > SOURCES_MAX_BYTES || !make_room(sources);
    if (sources->failed)
        free_source(&source);
    else
        sources->at[sources->count++] = source;
}

void record_sources_keep(RecordSources *sources, const char *name, Buffer *bytes) {
    RecordSource source = {.bytes = *bytes};
    *bytes = (Buffer){0};
    buffer_append_text(&source.name, name);
    append(sources, source);
}

void record_sources_refuse(RecordSources *sources, const char *message) {
    RecordSource source = {0};
    buffer_append_text(&source.failure, message);
    append(sources, source);
}

static bool read_file(RecordSources *sources, const char *path, Buffer *bytes, Error *error) {
    bool is_read = file_read(path, ARCHIVE_MAX_BYTES, bytes, error);
    if (archive_is_zip(bytes->bytes, bytes->length))
        return is_read && unzip_records(path, bytes, sources, error);
    if (bytes->length > SGF_MAX_BYTES)
        return error_set(error, "%s is larger than the limit of %d bytes", path, SGF_MAX_BYTES);
    if (is_read)
        record_sources_keep(sources, path, bytes);
    return is_read;
}

static void refuse_if_none_since(RecordSources *sources, int count, const char *path) {
    Error error;
    error_set(&error, "%s holds no game record (.sgf, .gib, .ngf, .ugf or .ugi)", path);
    if (sources->count == count)
        record_sources_refuse(sources, error.text);
}

static void add_file(RecordSources *sources, const char *path) {
    Buffer bytes = {0};
    Error error;
    if (!read_file(sources, path, &bytes, &error))
        record_sources_refuse(sources, error.text);
    buffer_free(&bytes);
}

void record_sources_add_file(RecordSources *sources, const char *path) {
    int count = sources->count;
    add_file(sources, path);
    refuse_if_none_since(sources, count, path);
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

/* Of names as folder_list gives them; ended by NULL. NULL when out of memory. */
static const char **sorted_names(const Buffer *names) {
    size_t count = 0;
    for (size_t i = 0; i < names->length; i++)
        count += names->bytes[i] == '\0';
    const char **sorted = calloc(count + 1, sizeof *sorted), *name = names->bytes;
    if (!sorted)
        return NULL;
    for (size_t i = 0; i < count; i++, name += strlen(name) + 1)
        sorted[i] = name;
    qsort(sorted, count, sizeof *sorted, compare_names);
    return sorted;
}

static bool ends_in_slash(const char *path) {
    return path[strlen(path) - 1] == '/';
}

static void add_folder(RecordSources *sources, const char *folder) {
    Buffer names = {0}, path = {0};
    Error error;
    if (!folder_list(folder, &names, &error))
        record_sources_refuse(sources, error.text);
    const char **sorted = sorted_names(&names);
    sources->failed |= !sorted;
    for (const char **name = sorted; !sources->failed && *name; name++) {
        buffer_clear(&path);
        buffer_printf(&path, "%s%s%s", folder, ends_in_slash(folder) ? "" : "/", *name);
        if (path.failed)
            sources->failed = true;
        else if (ends_in_slash(*name) && **name != '.')
            add_folder(sources, path.bytes);
        else if (archive_names_record(*name) || archive_names_zip(*name))
            add_file(sources, path.bytes);
    }
    free(sorted);
    buffer_free(&names);
    buffer_free(&path);
}

bool record_sources_gather(RecordSources *sources, char *const *paths, int count, Error *error) {
    for (int i = 0; i < count && !sources->failed; i++) {
        int before = sources->count;
        if (strcmp(paths[i], "-") != 0 && folder_exists(paths[i]))
            add_folder(sources, paths[i]);
        else
            add_file(sources, paths[i]);
        refuse_if_none_since(sources, before, paths[i]);
    }
    if (!sources->failed)
        return true;
    if (sources->bytes > SOURCES_MAX_BYTES)
        error_set(error, "the records together pass the limit of %d bytes", SOURCES_MAX_BYTES);
    else
        error_set(error, "out of memory");
    record_sources_free(sources);
    return false;
}

void record_sources_free(RecordSources *sources) {
    for (int i = 0; i < sources->count; i++)
        free_source(&sources->at[i]);
    free(sources->at);
    *sources = (RecordSources){0};
}
