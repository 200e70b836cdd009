# Arguments that follow from others, and that the provider reads back. Source: its read functions, release 1.23.5.
version: 1
behaviour:
  baiducloud_instance:
    - ignore: [card_count, ephemeral_disks, fpga_card, gpu_card]
      with: [instance_spec]
      why: a type with cards or local disks fills these in, and a difference would replace the server
  baiducloud_peer_conn:
    - {ignore: [peer_if_name], why: "the name of the other end is read back, whoever gave it"}
