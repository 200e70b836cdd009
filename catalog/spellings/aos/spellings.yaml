# Enumerated values that the schema does not list, by the end of `Type.path`. They are those of the
# huaweicloud provider's manual.
version: 1
tables:
  spellings:
    volumeType: [SATA, SAS, SSD, GPSSD, ESSD]
    sessionPersistence.type: [SOURCE_IP, HTTP_COOKIE, APP_COOKIE]
    reqMethod: [GET, POST, PUT, DELETE, PATCH, HEAD, OPTIONS, ANY]
    reqProtocol: [HTTP, HTTPS, BOTH]
    timeUnit: [SECOND, MINUTE, HOUR, DAY]
    HuaweiCloud.DDS.CommunityReplicaSetOrSingle.mode: [ReplicaSet, Single]
