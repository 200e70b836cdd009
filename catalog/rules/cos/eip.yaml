version: 1

rules:
  BCE::EIP::Instance:
    to: baiducloud_eip
    properties:
      name: name
      bandwidthInMbps: bandwidth_in_mbps
      billing.paymentTiming: {to: payment_timing, assume: Postpaid}
      billing.billingMethod: {to: billing_method, assume: ByTraffic}
    attributes: {eip: eip}
