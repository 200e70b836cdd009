Size: ecs.g7.xlarge
