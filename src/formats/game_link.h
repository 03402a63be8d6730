/* Links to games on other servers. We never follow one, but can say how to get its file. */
#pragma once

/* NULL unless the whole of `text` is a link. Else a stable word for its server: "ogs", "kgs",
 * "fox", "tygem", "wbaduk", "pandanet", "dgs", or "other". */
const char *game_link_server(const char *text);
