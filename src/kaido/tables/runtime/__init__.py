"""What keeps tables running: the cache, broadcasts, the scheduler, workers and queues."""
