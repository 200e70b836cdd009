# From the provider's page on its VPN connection.
version: 1
tables:
  # The word for each algorithm that Alibaba Cloud spells in another way.
  vpn_algorithms: {sha256: sha2_256, sha384: sha2_384, sha512: sha2_512}
