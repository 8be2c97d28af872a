# pretalx, a conference planner drawn by the server, entered as an organiser of its one event.
# Unlike a stock one it sends no mail, looks for no updates and loads no gravatars.
# The first start builds its schedule editor, with the Node.js and npm on PATH.
_target_: experiments.apps.dev.pretalx.site.PretalxSite
name: pretalx
port: null
reset: true
tasks:
  add_room:
    kind: create
    goal: We have been given the Boathouse as an extra room, so add it with space for 85 people
    check:
      changes:
        - {added: schedule_room, values: {name.en: "*Boathouse", capacity: 85}}
    route: |
      When I follow "Lakeside Dev Days Sept. 12 – 14, 2040"
      And I hover over the link to "/orga/event/lakeside/"
      And I follow "Schedule"
      And I hover over the link to "/orga/event/lakeside/"
      And I follow "Rooms"
      And I follow "New room"
      And I fill in "Name" with "Boathouse"
      And I fill in "Capacity Optional" with "85"
      And I press "Save"
  add_session:
    kind: create
    goal: Enter a new workshop called Soldering for Beginners in the Hardware track, with the abstract "Bring your own iron"
    check:
      changes:
        - added: submission_submission
          values: {title: Soldering for Beginners, submission_type_id: 2, track_id: 4, abstract: Bring your own iron}
    route: |
      When I follow "Lakeside Dev Days Sept. 12 – 14, 2040"
      And I hover over the link to "/orga/event/lakeside/"
      And I follow "Sessions"
      And I follow "Add new session or proposal"
      And I fill in "Proposal title" with "Soldering for Beginners"
      And I choose the option with "Workshop" from "Session type"
      And I choose "Hardware" from "Track"
      And I fill in "Abstract" with "Bring your own iron"
      And I press "Save"
  lengthen_lightning_talks:
    kind: change
    goal: Lightning talks should run for 8 minutes from now on
    check:
      changes:
        - {changed: submission_submissiontype, where: {id: 3}, values: {default_duration: 8}}
    route: |
      When I follow "Lakeside Dev Days Sept. 12 – 14, 2040"
      And I hover over the link to "/orga/event/lakeside/"
      And I follow "Call for Proposals"
      And I hover over the link to "/orga/event/lakeside/"
      And I follow "Session types"
      And I follow "Lightning talk"
      And I fill in "Default duration" with "8"
      And I press "Save"
  fix_title:
    kind: change
    goal: There is a typo in the title Taming Flakey Tests, please correct it to Taming Flaky Tests
    check:
      changes:
        - {changed: submission_submission, where: {title: Taming Flakey Tests}, values: {title: Taming Flaky Tests}}
    route: |
      When I follow "Lakeside Dev Days Sept. 12 – 14, 2040"
      And I hover over the link to "/orga/event/lakeside/"
      And I follow "Sessions"
      And I follow "Taming Flakey Tests"
      And I fill in "Proposal title" with "Taming Flaky Tests"
      And I press "Save"
  accept_proposal:
    kind: row
    goal: The committee said yes to Queues Without Tears, so accept it
    check:
      changes:
        - {changed: submission_submission, where: {title: Queues Without Tears}, values: {state: accepted}}
      also:
        - {added: mail_queuedmail, values: {sent: null, text: "*Queues Without Tears*"}}
        - {added: mail_queuedmail_to_users, values: {user_id: 6}}
        - {added: mail_queuedmail_submissions, values: {submission_id: 3}}
        - {added: schedule_talkslot, values: {submission_id: 3}}
    route: |
      When I follow "Lakeside Dev Days Sept. 12 – 14, 2040"
      And I hover over the link to "/orga/event/lakeside/"
      And I follow "Sessions"
      And I press "submitted" in the row "Queues Without Tears"
      And I click "accepted"
      And I press "Do it"
  send_one_mail:
    kind: row
    goal: Send the email that is waiting to go out to Priya Nair, and leave the others unsent
    check:
      changes:
        - {changed: mail_queuedmail, where: {id: 1}, values: {sent: "2*"}}
    route: |
      When I follow "Lakeside Dev Days Sept. 12 – 14, 2040"
      And I hover over the link to "/orga/event/lakeside/"
      And I follow "Mails"
      And I follow the link to "/orga/event/lakeside/mails/1/send"
  delete_tag:
    kind: delete
    goal: Nobody uses the needs mentor tag any more; get rid of it
    check:
      changes:
        - {removed: submission_tag, where: {tag: needs mentor}}
    route: |
      When I follow "Lakeside Dev Days Sept. 12 – 14, 2040"
      And I hover over the link to "/orga/event/lakeside/"
      And I follow "Sessions"
      And I hover over the link to "/orga/event/lakeside/"
      And I follow "Tags"
      And I follow "Delete" in the row "needs mentor"
      And I press "Delete"
  hide_deadline:
    kind: setting
    goal: Stop showing the public when the call for proposals closes
    check:
      changes:
        - {changed: submission_cfp, values: {settings.show_deadline: false}}
      also:
        - {changed: submission_cfp, values: {fields.content_locale.visibility: null}}
    route: |
      When I follow "Lakeside Dev Days Sept. 12 – 14, 2040"
      And I hover over the link to "/orga/event/lakeside/"
      And I follow "Call for Proposals"
      And I uncheck "Display deadline publicly"
      And I press "Save"
  feature_session:
    kind: setting
    goal: Make A Map of Every Bench one of the featured sessions
    check:
      changes:
        - {changed: submission_submission, where: {title: A Map of Every Bench}, values: {is_featured: true}}
    route: |
      When I follow "Lakeside Dev Days Sept. 12 – 14, 2040"
      And I hover over the link to "/orga/event/lakeside/"
      And I follow "Sessions"
      And I check "Featured" in the row "A Map of Every Bench"
  reject_workshop:
    kind: described
    goal: Turn down the workshop that Oskar Lindqvist proposed
    check:
      changes:
        - {changed: submission_submission, where: {title: Build a Weather Station}, values: {state: rejected}}
      also:
        - {added: mail_queuedmail, values: {sent: null, text: "*Build a Weather Station*"}}
        - {added: mail_queuedmail_to_users, values: {user_id: 7}}
        - {added: mail_queuedmail_submissions, values: {submission_id: 5}}
    route: |
      When I follow "Lakeside Dev Days Sept. 12 – 14, 2040"
      And I hover over the link to "/orga/event/lakeside/"
      And I follow "Sessions"
      And I press "submitted" in the row "Build a Weather Station"
      And I click "not accepted"
      And I press "Do it"
  add_access_code:
    kind: roles
    goal: Set up the access code GUEST2040, good for five uses and for the Security track only
    check:
      changes:
        - added: submission_submitteraccesscode
          values: {code: GUEST2040, maximum_uses: 5, track_id: 3, submission_type_id: null}
    route: |
      When I follow "Lakeside Dev Days Sept. 12 – 14, 2040"
      And I hover over the link to "/orga/event/lakeside/"
      And I follow "Call for Proposals"
      And I hover over the link to "/orga/event/lakeside/"
      And I follow "Access codes"
      And I follow "New access code"
      And I fill in "Access code" with "GUEST2040"
      And I fill in "Maximum uses Optional" with "5"
      And I choose "Security" from "Track"
      And I press "Save"
  add_second_speaker:
    kind: related
    goal: Leila Haddad will present Threat Models on a Napkin together with Yusuf, so put her on it as a speaker too
    check:
      changes:
        - {added: submission_speakerrole, values: {submission_id: 13, user_id: 10}}
      also:
        - {added: mail_queuedmail, values: {sent: null, text: "*Threat Models on a Napkin*"}}
        - {added: mail_queuedmail_to_users, values: {user_id: 10}}
        - {added: mail_queuedmail_submissions, values: {submission_id: 13}}
    route: |
      When I follow "Lakeside Dev Days Sept. 12 – 14, 2040"
      And I hover over the link to "/orga/event/lakeside/"
      And I follow "Sessions"
      And I fill in "Search Optional" with "Napkin"
      And I press "Search"
      And I follow "Threat Models on a Napkin"
      And I click "Speakers"
      And I choose the option with "Leila Haddad" from "Speaker email"
      And I press "Add speaker"
  move_track:
    kind: related
    goal: Packet Radio Revival belongs in the Hardware track. Move it there
    check:
      changes:
        - {changed: submission_submission, where: {title: Packet Radio Revival}, values: {track_id: 4}}
    route: |
      When I follow "Lakeside Dev Days Sept. 12 – 14, 2040"
      And I hover over the link to "/orga/event/lakeside/"
      And I follow "Sessions"
      And I fill in "Search Optional" with "Packet Radio"
      And I press "Search"
      And I follow "Packet Radio Revival"
      And I choose "Hardware" from "Track"
      And I press "Save"
  tag_with_new_tag:
    kind: two_parts
    goal: 'Make a tag called accessibility in the colour #336699, then put it on Screen Readers for Sighted Developers'
    check:
      changes:
        - {added: submission_tag, values: {tag: accessibility, color: "#336699"}, name: tag}
        - {added: submission_submission_tags, values: {submission_id: 9, tag_id: $tag}}
    route: |
      When I follow "Lakeside Dev Days Sept. 12 – 14, 2040"
      And I hover over the link to "/orga/event/lakeside/"
      And I follow "Sessions"
      And I hover over the link to "/orga/event/lakeside/"
      And I follow "Tags"
      And I follow "New tag"
      And I fill in "Tag" with "accessibility"
      And I fill in "Colour" with "#336699"
      And I press "Save"
      And I hover over the link to "/orga/event/lakeside/"
      And I follow "Sessions"
      And I fill in "Search Optional" with "Screen Readers"
      And I press "Search"
      And I follow "Screen Readers for Sighted Developers"
      And I choose "accessibility" from "Tags Optional"
      And I press "Save"
  find_speaker:
    kind: find
    goal: Pull up the speaker page of whoever is giving What the Lighthouse Knew
    check:
      changes: []
      page: {url: "/orga/event/lakeside/speakers/U00013/*"}
    route: |
      When I follow "Lakeside Dev Days Sept. 12 – 14, 2040"
      And I hover over the link to "/orga/event/lakeside/"
      And I follow "Sessions"
      And I follow "Wanjiru Kamau" in the row "What the Lighthouse Knew"
