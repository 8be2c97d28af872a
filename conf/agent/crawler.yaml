_target_: rlbdd.agents.crawler.Crawler
order: depth # or breadth
