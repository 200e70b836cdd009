size = "ecs.g7.xlarge"
