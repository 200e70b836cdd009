version: 1
tables:
  sql_storage_classes: {cloud_nor: economy, cloud_high: general, normal_io: fast, cloud_enha: fast}
  sql_storage_codes: {economy: cloud_nor, general: cloud_high, fast: cloud_enha, fastest: cloud_enha}
  # The versions that the provider or Baidu's manuals document, and the oldest for those that are older.
  sql_versions: {"5.5": "5.5", "5.6": "5.6", "5.7": "5.7", "8.0": "8.0", "9.4": "9.4"}
  cache_versions: {"2.8": "3.2", "3.0": "3.2", "4.0": "4.0", "5.0": "5.0", "6.0": "6.0", "7.0": "7.0"}
  # Node types by GiB, from the SCS manual's page on the standard edition of Redis.
  cache_nodes:
    "1": cache.n1.micro
    "2": cache.n1.small
    "4": cache.n1.medium
    "8": cache.n1.large
    "16": cache.n1.xlarge
    "32": cache.n1.2xlarge
    "64": cache.n1.4xlarge
  # COLD is not the archive.
  bucket_classes: {STANDARD: standard, MAZ_STANDARD: standard, STANDARD_IA: infrequent, MAZ_STANDARD_IA: infrequent, COLD: infrequent, ARCHIVE: archive}
  bucket_codes: {standard: STANDARD, infrequent: STANDARD_IA, archive: ARCHIVE}
  file_system_classes: {cap: capacity}
  file_system_codes: {capacity: cap, performance: cap}
  # The runtimes of functions, by language and version.
  function_runtimes: {java8: java8, nodejs10: nodejs10, nodejs12: nodejs12, python2.7: python2, python3: python3}
