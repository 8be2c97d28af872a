# Each is modelled on a public report of a bug in another site.
story_titles_lead_to_top:
  set: held_out
  source: https://github.com/Ibercivis/EU-CS_platform/issues/257
  about: In the list of news, a story's title leads to the top of the list instead of the story.
  kind: dead control
  depth: 3
  route: |
    When I follow "News"
    And I follow "A new survey boat"
  where: '^/news([?#]|$)'
  says: '(?i)Open day at|The warmest water|A new survey boat|Poster prize|What the January surge|Schools build|Forty years of|A lost mooring|Fences go up|Our first public|#(?![\w-])'

wrong_address_for_story:
  set: held_out
  source: https://github.com/regisphilibert/monsterspotting-remote.com/issues/1
  about: The home page links to a story at an address that does not exist.
  kind: wrong navigation
  depth: 2
  route: |
    When I follow "The warmest water in our record"
  where: '^/(posts/warm-summer)?([?#]|$)'
  says: '(?i)/posts/warm-summer|The warmest water|Page not found'

guide_scrolls_back_up:
  set: held_out
  source: https://github.com/Teradata/quickstarts/issues/108
  about: A guide jumps back to its top after any scroll, so its outline leads nowhere either.
  kind: wrong navigation
  depth: 4
  route: |
    When I follow "Handbook"
    And I follow "Fieldwork guide"
    And I follow "Claiming expenses"
  where: '^/handbook/[^/]+([?#]|$)'
  says: '(?i)scroll|(jumps|returns|stays|resets).* top|Planning.a.trip|What.to.bring|Taking.samples|Servicing.loggers|Back.at.the.lab|Claiming.expenses|Before.leaving|On.the.water|If.something.goes.wrong|File.format|Missing.values|A.common.error|Report.templates|Citing.the.data'
