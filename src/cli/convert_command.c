/* nefes convert: game records of any format, as SGF in UTF-8. */
#include <stdlib.h>

#include "base/text.h"
#include "cli/command.h"
#include "files/record_file.h"
#include "sgf/replay.h"
#include "sgf/write.h"

static bool convert(const RecordSource *source, const char *charset, Error *error) {
    SgfRecord record = {0};
    SgfProblems problems;
    if (!record_source_open(source, charset, &record, &problems, error))
        return false;
    SgfPosition end;
    for (const SgfNode *root = record.first_game; root; root = root->sibling)
        record.failed |= !sgf_replay_to_end(root, &end, &problems);
    record_file_warn(source->name.bytes, &problems);
    Buffer text = {0};
    bool is_written = sgf_write(&record, &text);
    if (is_written)
        record_text_print(&text);
    buffer_free(&text);
    sgf_free(&record);
    return is_written || error_set(error, "%s: out of memory", source->name.bytes);
}

static int run(const Command *command, int argc, char **argv) {
    const char *charset = NULL;
    const Option options[] = {
        {"charset", "NAME", "the files' charset (as they say, or their server's usual one)",
         .text = &charset},
    };
    int first = command_parse(command, options, COUNT_OF(options), argc, argv);
    if (first == argc)
        return command_misused(command, "name a record, a zip, a folder, or - for standard input");
    Error error;
    if (!record_check_charset(charset, &error))
        return command_misused(command, "%s", error.text);
    RecordSources sources = {0};
    int status = EXIT_SUCCESS;
    if (!record_sources_gather(&sources, argv + first, argc - first, &error))
        return command_fail(command, "%s", error.text);
    for (int i = 0; i < sources.count; i++)
        if (!convert(&sources.at[i], charset, &error))
            status = command_fail(command, "%s", error.text);
    record_sources_free(&sources);
    return status;
}

const Command convert_command = {
    .name = "convert",
    .operands = "FILE...",
    .summary = "Write game records of any format as SGF",
    .details = "Reads SGF, Tygem's GIB, WBaduk's NGF and Pandanet's UGF and UGI, and zips and\n"
               "folders of them. Several games make one collection, in UTF-8:\n\n"
               "  nefes convert game.gib > game.sgf",
    .run = run,
};
