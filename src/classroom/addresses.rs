//! The addresses at which students may reach this computer, the likeliest first.

use std::net::{IpAddr, Ipv4Addr};

/// Interfaces of containers, virtual machines and tunnels, which a classroom cannot see.
const VIRTUAL: [&str; 13] = [
    "docker",
    "br-",
    "bridge",
    "veth",
    "virbr",
    "vmnet",
    "vmware",
    "vbox",
    "lxc",
    "tun",
    "utun",
    "wg",
    "tailscale",
];

pub fn reachable(listening_on: IpAddr) -> Vec<IpAddr> {
    if !listening_on.is_unspecified() {
        return vec![listening_on];
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let usable = interfaces.iter().filter(|interface| {
        !interface.is_link_local() && (interface.ip().is_ipv4() || listening_on.is_ipv6())
    });
    ranked(usable.map(|interface| (interface.name.as_str(), interface.ip())).collect())
}

/// Never empty: with no network, there is still loopback.
pub fn ranked(mut found: Vec<(&str, IpAddr)>) -> Vec<IpAddr> {
    found.retain(|(_, address)| !address.is_loopback());
    found.sort_by_key(|(name, address)| {
        let name = name.to_lowercase();
        (VIRTUAL.iter().any(|prefix| name.starts_with(prefix)), address.is_ipv6())
    });
    let loopback = found.is_empty().then_some(Ipv4Addr::LOCALHOST.into());
    found.into_iter().map(|(_, address)| address).chain(loopback).collect()
}
