"""What a run is after: the sentence, its endpoint, and values for fields."""
