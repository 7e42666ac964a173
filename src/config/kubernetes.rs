//! The variables that Kubernetes adds for each Service. One named `nimbot` or `nimbot-db` gives them our prefix.

pub fn is_service_variable(name: &str, value: &str) -> bool {
    let is_protocol = |word: &str| ["tcp", "udp", "sctp"].contains(&word.to_lowercase().as_str());
    match name.split('_').collect::<Vec<_>>()[..] {
        [.., "SERVICE", "HOST"] => true,
        [.., "PORT", port, protocol] | [.., "PORT", port, protocol, "PROTO" | "PORT" | "ADDR"]
            if port.parse::<u16>().is_ok() && is_protocol(protocol) =>
        {
            true
        }
        // The port's own name may follow.
        _ if name.contains("_SERVICE_PORT") => true,
        // Kubernetes gives a URL here. A bare number is somebody's guess at a setting.
        [.., "PORT"] => value.split_once("://").is_some_and(|(scheme, _)| is_protocol(scheme)),
        _ => false,
    }
}
