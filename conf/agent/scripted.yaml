_target_: rlbdd.agents.scripted.ScriptedAgent
