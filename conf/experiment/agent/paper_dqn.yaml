# Plain DQN, epsilon-greedy. The paper gives no values for epsilon.
update_on: success
backtrack: latest
double: false
dueling: false
temperature: null
margin_weight: 0
epsilon_start: 1.0
epsilon_decay: 0.98
epsilon_falls_with: episode
