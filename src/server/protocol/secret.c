#include "server/protocol/secret.h"

#include <openssl/sha.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>

#include "base/text.h"

bool token_hash(const char *token, char *hash) {
    if (strlen(token) != TOKEN_LENGTH || strspn(token, "0123456789abcdefABCDEF") != TOKEN_LENGTH)
        return false;
    unsigned char lower[TOKEN_LENGTH], digest[SHA256_DIGEST_LENGTH];
    for (int i = 0; i < TOKEN_LENGTH; i++)
        lower[i] = (unsigned char)ascii_lower(token[i]);
    if (!SHA256(lower, sizeof lower, digest))
        return false;
    for (int i = 0; i < SHA256_DIGEST_LENGTH; i++)
        snprintf(hash + 2 * i, 3, "%02x", digest[i]);
    return true;
}

GameId token_game(const char *hash) {
    return game_id_from_bits(strtoull(hash + TOKEN_HASH_LENGTH - 16, NULL, 16));
}

GameId token_room(const char *hash) {
    char head[17];
    snprintf(head, sizeof head, "%.16s", hash);
    return game_id_from_bits(strtoull(head, NULL, 16));
}

uint64_t secret_random(void) {
    uint64_t bits;
    if (getentropy(&bits, sizeof bits) != 0)
        abort(); /* only on a kernel older than 2014 */
    return bits;
}

int secret_code(int digits) {
    int least = 1;
    while (--digits > 0)
        least *= 10;
    return least + (int)(secret_random() % (uint64_t)(9 * least));
}
