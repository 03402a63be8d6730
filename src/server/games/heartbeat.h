/* Keeping the registry's Uptime in step with the database, where other servers beat too. */
#pragma once

#include "server/games/registry.h"

/* A beat as of now, whose `done` must call heartbeat_take. NULL when memory runs out. */
Job *heartbeat_job(void (*done)(const Job *job), void *owner);

/* Notes what a beat has read. After an outage, tells players the time that they really have. */
void heartbeat_take(Registry *registry, const Job *job);
