/* What the hub's parts share, and the requests that are about no one game or room. */
#pragma once

#include "server/hub/hub.h"
#include "server/rooms/directory.h"

typedef struct {
    Registry registry;
    Directory directory;
    HubSettings settings;
    PendingQueue requests; /* each awaits one job */
} Desk;

/* Submits `job`, which may be NULL, with the pending request as its owner. */
Refusal desk_submit(Desk *desk, Client *client, const Request *request, Job *job);

/* The desk at which a job was submitted. */
Desk *desk_of(const Job *job);

/* Unless these refuse, the request has its reply later. */
Refusal desk_find_code(Desk *desk, Client *client, const Request *request);
Refusal desk_seek(Desk *desk, Client *client, const Request *request);
