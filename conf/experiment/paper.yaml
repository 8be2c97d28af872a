# @package _global_
# Mughal's Algorithm 1: update on success, and otherwise try other actions in stored states.
# Add agent=reinforce or agent=actor_critic for its other learners; agent/ has their settings.
defaults:
  - override /encoder: multimodal
  - override /reward: cues
