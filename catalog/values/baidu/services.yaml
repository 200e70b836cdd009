version: 1
tables:
  # Words of type names, with what such a resource is. That decides the advice where it does not move.
  services:
    IAM: identity
    CCE: workloads
