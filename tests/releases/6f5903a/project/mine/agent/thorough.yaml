_target_: thorough.Thorough
