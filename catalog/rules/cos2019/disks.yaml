version: 1

tables:
  child_types:
    BCE::BCC::AspAssociation: {by: AspId, of: [BCE::BCC::AutoSnapshotPolicy]}

rules:
  BCE::BCC::Volume:
    to: baiducloud_cds
    code: cos-volume
    properties:
      ZoneName: zone_name
      StorageType: storage_type
      CdsSizeInGB: disk_size_in_gb
      SnapshotId: snapshot_id
      Billing.PaymentTiming: {to: payment_timing, assume: Postpaid}
      Billing.Reservation.ReservationLength: reservation_length
      Billing.Reservation.ReservationTimeUnit: {to: reservation_time_unit, as: lower}
    attributes: {Ref: id, VolumeId: id}

  BCE::BCC::Snapshot:
    to: baiducloud_snapshot
    code: cos-snapshot
    properties:
      SnapshotName: name
      Desc: description
      VolumeId: volume_id
    attributes: {Ref: id, SnapshotId: id}

  BCE::BCC::AutoSnapshotPolicy:
    to: baiducloud_auto_snapshot_policy
    code: cos-snapshot-policy
    properties:
      Name: name
      RepeatWeekdays: repeat_weekdays
      TimePoints: time_points
      RetentionDays: retention_days
    attributes: {Ref: id, AspId: id}

  BCE::BCC::AspAssociation:
    code: cos-setting

  BCE::BCC::Image:
    none: the provider makes custom images only of bare-metal servers
