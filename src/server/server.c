#include "server/server.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "server/monitor/log.h"
#include "server/socket/transport.h"
#include "store/store.h"
#include "system/folder.h"

static const int STOP_SIGNALS[] = {SIGTERM, SIGINT};

typedef struct {
    char text[INET6_ADDRSTRLEN + 32];
} Url;

typedef struct {
    uv_loop_t loop;
    uv_signal_t signals[COUNT_OF(STOP_SIGNALS)];
    Listener listener;
    Url own_url, lan_url;
    Site site;
    Transport *transport;
} Server;

static Url url_of(Address address, int port) {
    Url url;
    AddressName name = address_name(address);
    snprintf(url.text, sizeof url.text,
             strchr(name.text, ':') ? "http://[%s]:%d/" : "http://%s:%d/", name.text, port);
    return url;
}

static void find_urls(Server *server) {
    Address address = server->listener.address, lan;
    if (address_is_wildcard(address)) {
        address_parse("127.0.0.1", &address);
        if (address_on_lan(&lan)) {
            server->lan_url = url_of(lan, server->listener.port);
            server->site.lan_url = server->lan_url.text;
        }
    }
    server->own_url = url_of(address, server->listener.port);
}

static void announce(const Server *server) {
    printf("Play at %s\n", server->own_url.text);
    if (server->site.lan_url)
        printf("On your network: %s\n", server->site.lan_url);
    else if (address_is_wildcard(server->listener.address))
        puts("This computer seems to be on no network.");
    if (server->site.public_url)
        printf("Invitations lead to %s\n", server->site.public_url);
    fflush(stdout);
}

static void on_signal(uv_signal_t *handle, int number) {
    Server *server = handle->data;
    log_line("stopping on %s", number == SIGINT ? "SIGINT" : "SIGTERM");
    for (int i = 0; i < COUNT_OF(STOP_SIGNALS); i++) {
        uv_close((uv_handle_t *)&server->signals[i], NULL);
        signal(STOP_SIGNALS[i], SIG_IGN); /* a second one must not cut the ending short */
    }
    transport_stop(server->transport);
    if (server->site.hub)
        hub_stop(server->site.hub);
}

static bool start_hub(Server *server, const char *database, Error *error) {
    server->site.hub =
        hub_start(&server->loop, database, server->site.hub_settings, &server->site.metrics, error);
    if (server->site.hub)
        log_line("keeping online games in %s",
                 store_is_postgres(database) ? "PostgreSQL" : database);
    return server->site.hub;
}

static bool start_online_play(Server *server, const ServerSettings *settings, Error *error) {
    if (settings->no_online)
        return true;
    if (settings->database)
        return start_hub(server, settings->database, error);
    Buffer path = {0};
    if (!folder_data_path("games.db", &path, error) ||
        !start_hub(server, buffer_text(&path), error))
        log_line("online play is off: %s. Name another place with --db.", error->text);
    server->site.lacks_database = !server->site.hub;
    buffer_free(&path);
    return true;
}

static bool serve(Server *server, Error *error) {
    server->transport = transport_start(&server->loop, &server->listener, &server->site, error);
    if (!server->transport) {
        if (server->site.hub)
            hub_stop(server->site.hub);
        uv_run(&server->loop, UV_RUN_NOWAIT);
        return false;
    }
    for (int i = 0; i < COUNT_OF(STOP_SIGNALS); i++) {
        server->signals[i].data = server;
        uv_signal_init(&server->loop, &server->signals[i]);
        uv_signal_start(&server->signals[i], on_signal, STOP_SIGNALS[i]);
    }
    announce(server);
    uv_run(&server->loop, UV_RUN_DEFAULT);
    transport_free(server->transport);
    return true;
}

bool server_run(const ServerSettings *settings, Error *error) {
    Server server = {
        .site = {.public_url = settings->publication->public_url.bytes,
                 .publication = settings->publication,
                 .hub_settings = {settings->no_quick_play, settings->first_move_seconds},
                 .ping_seconds = settings->ping_seconds,
                 .guard.players = settings->players_per_address}};
    if ((settings->proxies && !site_trust_proxies(&server.site, settings->proxies, error)) ||
        !listener_open(&server.listener, settings->host, settings->port, error))
        return false;
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN); /* a limit on file size is then just a full disk */
    find_urls(&server);
    uv_loop_init(&server.loop);
    bool served = start_online_play(&server, settings, error) && serve(&server, error);
    if (server.site.hub)
        hub_free(server.site.hub);
    guard_free(&server.site.guard);
    uv_loop_close(&server.loop);
    close(server.listener.descriptor);
    return served;
}
