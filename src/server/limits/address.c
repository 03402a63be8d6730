#include "server/limits/address.h"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <string.h>

#include "base/text.h"

enum { IPV4_AT = 12 };

static Address from_ipv4(struct in_addr ipv4) {
    Address address = {0};
    address.s6_addr[IPV4_AT - 2] = address.s6_addr[IPV4_AT - 1] = 0xFF;
    memcpy(&address.s6_addr[IPV4_AT], &ipv4, sizeof ipv4);
    return address;
}

Address address_of(const struct sockaddr *socket_address) {
    if (socket_address->sa_family == AF_INET)
        return from_ipv4(((const struct sockaddr_in *)socket_address)->sin_addr);
    return ((const struct sockaddr_in6 *)socket_address)->sin6_addr;
}

bool address_parse(const char *text, Address *address) {
    struct in_addr ipv4;
    if (inet_pton(AF_INET, text, &ipv4) != 1)
        return inet_pton(AF_INET6, text, address) == 1;
    *address = from_ipv4(ipv4);
    return true;
}

AddressName address_name(Address address) {
    AddressName name = {0};
    if (IN6_IS_ADDR_V4MAPPED(&address))
        inet_ntop(AF_INET, &address.s6_addr[IPV4_AT], name.text, sizeof name.text);
    else
        inet_ntop(AF_INET6, &address, name.text, sizeof name.text);
    return name;
}

bool address_is_loopback(Address address) {
    return IN6_IS_ADDR_V4MAPPED(&address) ? address.s6_addr[IPV4_AT] == 127
                                          : IN6_IS_ADDR_LOOPBACK(&address);
}

bool address_is_wildcard(Address address) {
    return IN6_IS_ADDR_V4MAPPED(&address) ? address.s6_addr32[3] == 0
                                          : IN6_IS_ADDR_UNSPECIFIED(&address);
}

/* How likely it is that a phone in the same room can reach this interface; 0 for never. */
static int reach_of(const struct ifaddrs *interface) {
    static const char *const VIRTUAL[] = {"docker", "br-", "veth", "virbr", "vbox", "vmnet", "lxc"};
    if (!interface->ifa_addr || interface->ifa_addr->sa_family != AF_INET ||
        !(interface->ifa_flags & IFF_RUNNING) || (interface->ifa_flags & IFF_LOOPBACK))
        return 0;
    for (int i = 0; i < COUNT_OF(VIRTUAL); i++)
        if (strncmp(interface->ifa_name, VIRTUAL[i], strlen(VIRTUAL[i])) == 0)
            return 1;
    return interface->ifa_flags & IFF_POINTOPOINT ? 2 : 3;
}

bool address_on_lan(Address *address) {
    struct ifaddrs *interfaces;
    if (getifaddrs(&interfaces) != 0)
        return false;
    int best = 0;
    for (const struct ifaddrs *interface = interfaces; interface; interface = interface->ifa_next) {
        if (reach_of(interface) > best) {
            best = reach_of(interface);
            *address = address_of(interface->ifa_addr);
        }
    }
    freeifaddrs(interfaces);
    return best > 0;
}
