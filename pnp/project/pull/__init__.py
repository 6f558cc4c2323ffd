"""pnp pull and pnp new --from ADDRESS: the only part of pnp that reaches the network."""
