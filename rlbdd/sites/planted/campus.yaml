# The defects planted in `site=campus`; campus_main.py makes them. GET requests alone reach each.
link_to_wrong_paper:
  about: On a theme's page, the title of one paper links to another paper.
  kind: wrong navigation
  depth: 4
  route: |
    When I follow "Research"
    And I follow "Low-cost sensors"
    And I follow "Drift in home-made conductivity loggers"
  where: ^/(research/low-cost-sensors|publications/marsh-accretion)
  says: '(?i)(?<!Paper: )Drift in home-made'

null_page_range:
  about: A paper with no page range shows "null" for it.
  kind: wrong result
  depth: 3
  route: |
    When I follow "Publications"
    And I follow "Small ensembles for storm surge in a narrow estuary"
  where: ^/publications/surge-ensembles
  says: \bnull\b

search_fails_on_space:
  about: The words of a search are encoded twice, so any search with a space finds nothing.
  kind: wrong result
  depth: 3
  route: |
    When I fill in "Search this site" with "salt wedge"
    And I hit "Enter"
  where: ^/search
  says: >-
    (?i)\ba space\b|q=[^&\s]+(\+|%20)|(search\w*|query|results?) (for )?["“'][^"”]*\S \S|["“'][^"”]*\S
    \S[^"”]*["”'].*\b(results?|finds?|found)\b

faint_deadline:
  about: The deadline for summer projects is pale grey on white.
  kind: visual
  depth: 2
  route: When I follow "Join us"
  where: ^/join
  says: (?i)Send a short letter

unclickable_suggestion:
  about: The suggestions close when the search field loses focus, before a click can land on one.
  kind: dead control
  depth: 3
  route: |
    When I fill in "Search this site" with "barnacles"
    And I click "Paper: Copper guards against barnacles"
  where: ^/(?!search)
  says: '\b(Theme|Paper|Course|News|Guide): [A-Z]|(?i:\bsuggestion)'

fall_break_in_spring:
  about: A spring syllabus has a fall break in March.
  kind: wrong result
  depth: 3
  route: |
    When I follow "Courses"
    And I follow "Estuarine Physics"
  where: ^/courses/estuarine-physics
  says: (?i)fall break

broken_contact_link:
  about: A link in a story lacks its leading slash, and so leads to a 404.
  kind: wrong navigation
  depth: 5
  route: |
    When I follow "News"
    And I follow "Older"
    And I follow "Schools build twenty loggers"
    And I follow "contact the group office"
  where: ^/news/(school-loggers|contact)
  says: /news/contact|contact the group office|\b404\b

renamed_anchor:
  about: An entry in a guide's contents points at an id that its heading no longer has.
  kind: wrong navigation
  depth: 4
  route: |
    When I follow "Handbook"
    And I follow "Fieldwork guide"
    And I follow "Servicing loggers"
  where: ^/handbook/fieldwork
  says: (?i)servicing.loggers

broken_chart:
  about: The address of a story's chart has a capital letter that the file's name lacks.
  kind: visual
  depth: 3
  route: |
    When I follow "News"
    And I follow "A new survey boat"
  where: ^/(news/new-boat|figures/Depth\.svg)
  says: Depth\.svg|The river bed below

soft_404_story:
  about: The oldest story is still listed, but its page says "Page not found" with status 200.
  kind: wrong navigation
  depth: 5
  route: |
    When I follow "News"
    And I follow "Older"
    And I follow "Older"
    And I follow "Our first public forecast"
  where: ^/news(/first-forecast|\?page=3|$)
  says: 'first-forecast|(?<!News: )Our first public|(?i:page not found)|no page at this address'

trailing_slash_loop:
  about: One rule adds a slash to a course's address and another takes it off, without end.
  kind: wrong navigation
  depth: 3
  route: |
    When I follow "Courses"
    And I follow "Marsh Ecology"
  where: ^/(courses(/marsh-ecology|$)|search)
  says: 'marsh-ecology|(?<!Course: )Marsh Ecology|(?i:too.many.redirects|redirect loop)'

garbled_story:
  about: A story's UTF-8 was read as Windows-1252.
  kind: visual
  depth: 2
  route: When I follow "The warmest water in our record"
  where: ^/news/warm-summer
  says: Â|Ã|â€

dark_address:
  about: The postal address has a fixed dark colour, which cannot be read in the dark scheme.
  kind: visual
  depth: 2
  route: When I follow "About"
  where: ^/about
  says: The Net Loft

citation_export_fails:
  about: The BibTeX file of one paper answers 500.
  kind: crash
  depth: 5
  route: |
    When I follow "Publications"
    And I follow "Copper guards against barnacles"
    And I click "Cite"
    And I follow "BibTeX file"
  where: ^/(files|publications)/copper-guards
  says: copper-guards\.bib|BibTeX file|\b500\b|Internal Server Error
