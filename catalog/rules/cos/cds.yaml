version: 1

rules:
  BCE::CDS::Instance:
    to: baiducloud_cds
    properties:
      name: name
      description: description
      zoneName: zone_name
      storageType: storage_type
      cdsSizeInGB: disk_size_in_gb
      billing.paymentTiming: {to: payment_timing, assume: Postpaid}
      billing.reservation.reservationLength: reservation_length
      billing.reservation.reservationTimeUnit: {to: reservation_time_unit, as: lower}
      renewTimeUnit: auto_renew_time_unit
      renewTime: auto_renew_length
      tags: {to: tags, as: {pairs: [tagKey, tagValue]}}
    attributes: {Ref: id, id: id, volumeId: id}
