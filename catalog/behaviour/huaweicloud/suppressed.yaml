# Arguments that the provider ignores, depending on others. Source: its DiffSuppressFunc functions, release 1.97.1.
version: 1
behaviour:
  huaweicloud_cce_node_pool:
    - {waive: {suppressed: [initial_node_count]}, why: &after "only later differences are ignored, and create sends it"}
