/* Network addresses. IPv4 is held in its IPv6 form, ::ffff:a.b.c.d. */
#pragma once

#include <netinet/in.h>
#include <stdbool.h>

typedef struct in6_addr Address;

typedef struct {
    char text[INET6_ADDRSTRLEN];
} AddressName;

Address address_of(const struct sockaddr *socket_address);
bool address_parse(const char *text, Address *address);
AddressName address_name(Address address);
bool address_is_loopback(Address address);

/* 0.0.0.0 or ::, which listen on every interface. */
bool address_is_wildcard(Address address);

/* This machine's address on the local network; false if it has none. */
bool address_on_lan(Address *address);
