_target_: lengths.Lengths
