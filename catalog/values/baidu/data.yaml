version: 1
tables:
  sql_storage_codes: {economy: cloud_nor, general: cloud_high, fast: cloud_enha, fastest: cloud_enha}
  # The versions that the provider or Baidu's RDS manual documents, and the oldest for those that are older.
  sql_versions: {"5.5": "5.5", "5.6": "5.6", "5.7": "5.7", "8.0": "8.0", "9.4": "9.4"}
  cache_versions: {"2.8": "3.2", "3.0": "3.2", "4.0": "4.0", "5.0": "5.0", "6.0": "6.0"}
  # COLD is not the archive.
  bucket_codes: {standard: STANDARD, infrequent: STANDARD_IA, archive: ARCHIVE}
  file_system_codes: {capacity: cap, performance: cap}
