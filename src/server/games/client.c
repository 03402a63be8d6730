#include "server/games/client.h"

#include <stdlib.h>

enum {
    MESSAGES_AT_ONCE = 300,
    MESSAGES_A_SECOND = 50,
    FAULTS_AT_ONCE = 500,
    FAULTS_A_SECOND = 50,
    GUESSES_AT_ONCE = 20
};
#define GUESSES_A_SECOND (1.0 / 60)

Client *client_new(Line line, Visitor *visitor, Metrics *metrics) {
    Client *client = malloc(sizeof *client);
    if (!client)
        return NULL;
    *client = (Client){line,
                       visitor,
                       metrics,
                       bucket_full(MESSAGES_AT_ONCE, MESSAGES_A_SECOND),
                       bucket_full(FAULTS_AT_ONCE, FAULTS_A_SECOND),
                       bucket_full(GUESSES_AT_ONCE, GUESSES_A_SECOND)};
    visitor->sockets++;
    metrics->sockets++;
    return client;
}

void client_release(Client *client) {
    if (client->line.socket || client->pending_count > 0)
        return;
    client->visitor->sockets--;
    client->metrics->sockets--;
    free(client);
}

void client_send(const Client *client, const Buffer *message) {
    if (client->line.socket)
        client->line.send(client->line.socket, message);
}

static bool is_address_limit(Refusal refusal) {
    return refusal == REFUSED_TOO_FAST || refusal == REFUSED_TOO_MANY_SOCKETS ||
           refusal == REFUSED_TOO_MANY_GAMES || refusal == REFUSED_TOO_MANY_GUESSES;
}

void client_reply(Client *client, const Reply *reply) {
    client->metrics->refusals[reply->refusal]++;
    if (is_address_limit(reply->refusal))
        visitor_log(client->visitor, refusal_name(reply->refusal));
    Buffer message = {0};
    message_reply(&message, reply);
    client_send(client, &message);
    buffer_free(&message);
}
