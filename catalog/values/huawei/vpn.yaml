# From the provider's page on its VPN connection.
version: 1
tables:
  # The word for each algorithm that Alibaba Cloud spells in another way.
  vpn_algorithms: {aes: aes-128, aes192: aes-192, aes256: aes-256, sha256: sha2-256, sha384: sha2-384, sha512: sha2-512}
