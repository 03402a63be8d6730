/* Seat tokens, and chance that nobody can foresee. */
#pragma once

#include "online/record.h"

enum { TOKEN_LENGTH = 32 };

/* Sets `hash`, with room for TOKEN_HASH_LENGTH + 1. False unless `token` is 32 hex digits. */
bool token_hash(const char *token, char *hash);

/* The game that a token creates, so that a repeated request finds it again. */
GameId token_game(const char *hash);
GameId token_room(const char *hash);

uint64_t secret_random(void);

/* Without a leading zero. */
int secret_code(int digits);
