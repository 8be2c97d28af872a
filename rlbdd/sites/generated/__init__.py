"""Made-up applications that run in memory, for a learner to be trained on."""
