"""Looks up hosts, and tells the public internet from this computer and its own network."""

from __future__ import annotations

import socket
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

GLOBAL_IPV6 = ip_network("2000::/3")
NAT64 = ip_network("64:ff9b::/96")  # How a network with only IPv6 reaches the IPv4 address at its end.
PROTOCOL_IPV4 = ip_network("192.0.0.0/24")  # Older Pythons take most of it for public.


def look_up(host: str) -> list[str]:
    """The host's IP addresses, the preferred one first, or none if it is unknown."""
    try:
        found = socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError):
        return []
    return list(dict.fromkeys(str(entry[4][0]) for entry in found))


def is_public(number: str) -> bool:
    """An IPv6 address that wraps an IPv4 one is judged by that."""
    address = ip_address(number)
    if isinstance(address, IPv6Address):
        inner = IPv4Address(address.packed[-4:]) if address in NAT64 else None
        inner = inner or address.ipv4_mapped or address.sixtofour
        if inner is None:
            return address in GLOBAL_IPV6 and address.is_global
        address = inner
    return address.is_global and not address.is_multicast and address not in PROTOCOL_IPV4
