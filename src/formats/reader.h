/* Inside formats: what there is to know of each server's format. No server publishes one, so
 * docs/sgf.md says what the readers take them to be. */
#pragma once

#include "formats/draft.h"

typedef struct {
    /* Whether a game begins at the current line. Only ASCII is looked at, so the text need not have
     * been decoded; and likewise for the charset that it declares, or that its client writes. */
    bool (*begins)(const Lines *lines);
    Span (*charset)(Lines lines);
    /* From that line to the game's last. */
    void (*read)(Lines *lines, Draft *draft);
} Reader;

extern const Reader GIB_READER, NGF_READER, UGF_READER;
