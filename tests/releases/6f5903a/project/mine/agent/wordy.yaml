_target_: wordy.Wordy
chance: 0.3
