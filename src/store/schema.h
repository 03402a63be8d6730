/* The tables, and the steps that bring any earlier database up to them. */
#pragma once

#include "store/database.h"

/* Connects, and migrates if need be. On failure there is no connection, and nothing has changed. */
bool schema_connect(Database *database);
