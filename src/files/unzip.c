#include "files/unzip.h"

#include <zip.h>

#include "formats/archive.h"
#include "sgf/tree.h"

static bool find_record(zip_t *zip, zip_uint64_t index, zip_stat_t *member) {
    return zip_stat_index(zip, index, 0, member) == 0 && archive_names_record(member->name);
}

static bool check_limits(zip_t *zip, const char *path, Error *error) {
    zip_int64_t count = zip_get_num_entries(zip, 0);
    if (count > ARCHIVE_MAX_MEMBERS)
        return error_set(error, "%s holds more than the limit of %d files", path,
                         ARCHIVE_MAX_MEMBERS);
    zip_uint64_t room = ARCHIVE_MAX_UNPACKED_BYTES, packed_room = ARCHIVE_MAX_BYTES;
    for (zip_int64_t i = 0; i < count; i++) {
        zip_stat_t member;
        if (!find_record(zip, i, &member))
            continue;
        /* Members may share their bytes, which would then be read many times over. */
        if (member.size > room || member.comp_size > packed_room)
            return error_set(error, "%s unpacks to more than the limit of %d bytes", path,
                             ARCHIVE_MAX_UNPACKED_BYTES);
        room -= member.size, packed_room -= member.comp_size;
    }
    return true;
}

/* libzip compares the checksum when a read meets the member's end. */
static bool unpack(zip_t *zip, const zip_stat_t *member, const char *name, Buffer *bytes,
                   Error *error) {
    if (member->size > SGF_MAX_BYTES)
        return error_set(error, "%s is larger than the limit of %d bytes", name, SGF_MAX_BYTES);
    if (member->encryption_method != ZIP_EM_NONE)
        return error_set(error, "%s is locked with a password; unpack it first", name);
    zip_file_t *file = zip_fopen_index(zip, member->index, 0);
    if (!file)
        return error_set(error, "cannot unpack %s: %s", name, zip_strerror(zip));
    char block[1 << 12];
    zip_int64_t length = 0;
    while (bytes->length <= member->size && !bytes->failed &&
           (length = zip_fread(file, block, sizeof block)) > 0)
        buffer_append(bytes, block, length);
    bool is_whole = length == 0 && bytes->length == member->size;
    if (!is_whole)
        error_set(error, "cannot unpack %s: the zip is damaged (%s)", name,
                  length < 0 ? zip_file_strerror(file) : "its size is not as stated");
    zip_fclose(file);
    return is_whole;
}

static void add_members(zip_t *zip, const char *path, RecordSources *sources) {
    Buffer name = {0}, bytes = {0};
    for (zip_int64_t i = 0; i < zip_get_num_entries(zip, 0) && !sources->failed; i++) {
        zip_stat_t member;
        Error error;
        if (!find_record(zip, i, &member))
            continue;
        buffer_clear(&name);
        buffer_printf(&name, "%s/%s", path, member.name);
        if (unpack(zip, &member, buffer_text(&name), &bytes, &error))
            record_sources_keep(sources, buffer_text(&name), &bytes);
        else
            record_sources_refuse(sources, error.text);
        buffer_free(&bytes);
    }
    buffer_free(&name);
}

bool unzip_records(const char *path, const Buffer *bytes, RecordSources *sources, Error *error) {
    zip_error_t cause;
    zip_error_init(&cause);
    zip_source_t *source = zip_source_buffer_create(bytes->bytes, bytes->length, 0, &cause);
    zip_t *zip = source ? zip_open_from_source(source, ZIP_RDONLY, &cause) : NULL;
    if (!zip) {
        error_set(error, "%s is a damaged zip, perhaps cut off (%s)", path,
                  zip_error_strerror(&cause));
        zip_source_free(source);
    }
    zip_error_fini(&cause);
    bool fits = zip && check_limits(zip, path, error);
    if (fits)
        add_members(zip, path, sources);
    zip_discard(zip);
    return fits;
}
