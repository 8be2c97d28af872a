# Of a long list of authors only the first is printed.
mughal:
  type: article
  title: An Autonomous RL Agent Methodology for Dynamic Web UI Testing in a BDD Framework
  author: Mughal, Ali Hassaan
  date: 2025
  parent: { type: periodical, title: "arXiv:2503.08464" }
domqnet:
  type: article
  title: "DOM-Q-NET: Grounded RL on Structured Language"
  author: ["Jia, S.", "Kiros, J.", "Ba, J."]
  date: 2019
  parent: { type: proceedings, title: ICLR }
wge:
  type: article
  title: Reinforcement Learning on Web Interfaces Using Workflow-Guided Exploration
  author: ["Liu, E. Z.", "Guu, K.", "Pasupat, P.", "Shi, T.", "Liang, P."]
  date: 2018
  parent: { type: proceedings, title: ICLR }
webexplor:
  type: article
  title: Automatic Web Testing Using Curiosity-Driven Reinforcement Learning
  author: ["Zheng, Y.", "Liu, Y.", "Xie, X.", "Liu, Y.", "Ma, L.", "Hao, J.", "Liu, Y."]
  date: 2021
  parent: { type: proceedings, title: ICSE }
crawljax:
  type: article
  title: Crawling Ajax-Based Web Applications through Dynamic Analysis of User Interface State Changes
  author: ["Mesbah, A.", "van Deursen, A.", "Lenselink, S."]
  date: 2012
  parent: { type: periodical, title: ACM Transactions on the Web, volume: 6, issue: 1 }
goexplore:
  type: article
  title: First return, then explore
  author: ["Ecoffet, A.", "Huizinga, J.", "Lehman, J.", "Stanley, K. O.", "Clune, J."]
  date: 2021
  parent: { type: periodical, title: Nature, volume: 590 }
dqn:
  type: article
  title: Human-level control through deep reinforcement learning
  author: ["Mnih, V.", "Kavukcuoglu, K.", "Silver, D.", "Rusu, A. A.", "Veness, J.", "Bellemare, M. G.", "Graves, A."]
  date: 2015
  parent: { type: periodical, title: Nature, volume: 518 }
double:
  type: article
  title: Deep Reinforcement Learning with Double Q-learning
  author: ["van Hasselt, H.", "Guez, A.", "Silver, D."]
  date: 2016
  parent: { type: proceedings, title: AAAI }
hindsight:
  type: article
  title: Hindsight Experience Replay
  author: ["Andrychowicz, M.", "Wolski, F.", "Ray, A.", "Schneider, J.", "Fong, R.", "Welinder, P.", "McGrew, B.", "Tobin, J.", "Abbeel, P.", "Zaremba, W."]
  date: 2017
  parent: { type: proceedings, title: NeurIPS }
semantic:
  type: article
  title: Semantic-Aware Web Testing Agent
  author: Rustlogan2k
  parent: { type: periodical, title: "GitHub, Rustlogan2k/Autonomous-web-testing-agent" }
