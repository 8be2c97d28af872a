# Spirit, a server-drawn forum, in German, as the forum of an allotment club. It is for members only,
# and has no rate limits and no mail. Its own translation leaves a few labels in English.
_target_: experiments.apps.train.spirit.site.SpiritSite
name: spirit
port: null
reset: true
tasks:
  add_category:
    kind: create
    goal: "Our beekeepers need a section of their own: call it Imkerei, describe it as Alles rund um Bienen und Honig, and give it the colour #d9a400"
    check:
      changes:
        - added: spirit_category_category
          values: {title: Imkerei, description: Alles rund um Bienen und Honig, color: "#d9a400", parent_id: null, is_closed: false, is_removed: false}
    route: |
      When I click "vorstand"
      And I follow "Admin"
      And I click "zeige Menü"
      And I follow "Kategorien"
      And I follow "Kategorie anlegen"
      And I fill in "Titel" with "Imkerei"
      And I fill in "Beschreibung" with "Alles rund um Bienen und Honig"
      And I fill in "Color" with "#d9a400"
      And I press "speichern"
  start_thread:
    kind: create
    goal: Start a thread in Tauschbörse headed Rankgitter zu verschenken, saying Abholung am Samstag bei Parzelle 12
    check:
      changes:
        - {added: spirit_topic_topic, values: {title: Rankgitter zu verschenken, category_id: 7}, name: topic}
        - {added: spirit_comment_comment, values: {topic_id: $topic, comment: Abholung am Samstag bei Parzelle 12*}}
      also:
        - &follows {added: spirit_topic_notification_topicnotification, values: {topic_id: $topic}}
        - &counted {changed: spirit_user_userprofile, where: {user_id: 1}, values: {topic_count: "*", comment_count: "*"}}
    route: |
      When I follow "Thema erstellen"
      And I fill in "Titel" with "Rankgitter zu verschenken"
      And I choose "Tauschbörse" from "Kategorie"
      And I fill in "Kommentar" with "Abholung am Samstag bei Parzelle 12"
      And I press "veröffentlichen"
  member_moved:
    kind: change
    goal: The member greta_lindner has moved house, so her account should now say that she lives in Potsdam
    check:
      changes:
        - {changed: spirit_user_userprofile, where: {nickname: greta_lindner}, values: {location: Potsdam}}
    route: |
      When I click "vorstand"
      And I follow "Admin"
      And I click "zeige Menü"
      And I follow "Benutzer_innen"
      And I follow "2"
      And I follow "editieren" in the row "greta_lindner"
      And I fill in "Ort" with "Potsdam"
      And I press "speichern"
  like_post:
    kind: row
    goal: Give a thumbs-up to what jonas_falk wrote in Schnecken im Salatbeet
    check:
      changes:
        - {added: spirit_comment_like_commentlike, values: {comment_id: 5, user_id: 1}}
      also:
        - {changed: spirit_comment_comment, where: {id: 5}, values: {likes_count: 1}}
    route: |
      When I follow "Schnecken im Salatbeet"
      And I click the 3rd "like (0)"
  delete_thread:
    kind: delete
    goal: The whole thread Günstige Uhren kaufen is spam, please get rid of it
    check:
      changes:
        - {changed: spirit_topic_topic, where: {title: Günstige Uhren kaufen}, values: {is_removed: true}}
    route: |
      When I follow "2"
      And I follow "Günstige Uhren kaufen"
      And I click "Moderate"
      And I click "Thema löschen"
  stop_alerts:
    kind: setting
    goal: I no longer want to be alerted when somebody replies to Sommerfest planen
    check:
      changes:
        - {changed: spirit_topic_notification_topicnotification, where: {topic_id: 1, user_id: 1}, values: {is_active: false}}
    route: |
      When I follow "Sommerfest planen"
      And I press "Benachrichtigung abstellen"
  remove_advert:
    kind: described
    goal: Somebody slipped an advert for cheap loans into Kompost richtig anlegen. Take that one post down
    check:
      changes:
        - {changed: spirit_comment_comment, where: {comment: Billige Kredite*}, values: {is_removed: true}}
    route: |
      When I follow "Kompost richtig anlegen"
      And I follow the 3rd "löschen"
  move_thread:
    kind: roles
    goal: Regentonne abzugeben should be moved from Plauderecke to Tauschbörse
    check:
      changes:
        - {changed: spirit_topic_topic, where: {title: Regentonne abzugeben, category_id: 8}, values: {category_id: 7}, name: topic}
      also: &moved
        - {added: spirit_comment_comment, values: {topic_id: $topic, action: 1}}
        - {changed: spirit_topic_topic, where: {id: $topic}, values: {comment_count: "*"}}
        - *follows
    route: |
      When I follow "Regentonne abzugeben" in the row "Plauderecke"
      And I follow the 1st "editieren"
      And I choose "Tauschbörse" from "Kategorie"
      And I press "aktualisieren"
  write_privately:
    kind: roles
    goal: Write to nina_vogt only, where nobody else can read it, with Pachtvertrag as the subject and Bitte bis Freitag unterschreiben as the message
    check:
      changes:
        - {added: spirit_topic_topic, values: {title: Pachtvertrag, category_id: 1}, name: topic}
        - {added: spirit_comment_comment, values: {topic_id: $topic, comment: Bitte bis Freitag unterschreiben*}}
        - {added: spirit_topic_private_topicprivate, values: {topic_id: $topic, user_id: 3}}
      also:
        - {added: spirit_topic_private_topicprivate, values: {topic_id: $topic, user_id: 1}}
        - *follows
        - *counted
    route: |
      When I click "vorstand"
      And I follow "private Themen"
      And I follow "Neues privates Thema erstellen"
      And I fill in "Titel" with "Pachtvertrag"
      And I fill in "Invite users" with "nina_vogt"
      And I fill in "Kommentar" with "Bitte bis Freitag unterschreiben"
      And I press "veröffentlichen"
  nest_category:
    kind: related
    goal: Make Kräuter a subsection of Gemüsegarten
    check:
      changes:
        - {changed: spirit_category_category, where: {title: Kräuter}, values: {parent_id: 3}}
    route: |
      When I click "vorstand"
      And I follow "Admin"
      And I click "zeige Menü"
      And I follow "Kategorien"
      And I follow "editieren" in the row "Kräuter"
      And I choose "Gemüsegarten" from "Parent"
      And I press "speichern"
  new_home_for_thread:
    kind: two_parts
    goal: Set up a category named Gewächshaus, and then file the existing thread Heizung für den Winter under it
    check:
      changes:
        - {added: spirit_category_category, values: {title: Gewächshaus, is_closed: false, is_removed: false}, name: category}
        - {changed: spirit_topic_topic, where: {title: Heizung für den Winter}, values: {category_id: $category}, name: topic}
      also: *moved
    route: |
      When I click "vorstand"
      And I follow "Admin"
      And I click "zeige Menü"
      And I follow "Kategorien"
      And I follow "Kategorie anlegen"
      And I fill in "Titel" with "Gewächshaus"
      And I press "speichern"
      And I follow "Gartenverein Sonnenhang"
      And I follow "Heizung für den Winter"
      And I follow the 1st "editieren"
      And I choose "Gewächshaus" from "Kategorie"
      And I press "aktualisieren"
  find_remedy:
    kind: find
    goal: Someone once recommended Brennnesseljauche. Can you pull up that discussion?
    check:
      changes: []
      page: {url: "/topic/37/*"}
    route: |
      When I click the link to "/search/"
      And I fill in "Suche" with "Brennnesseljauche"
      And I press "Suche"
      And I follow "Blattläuse an den Bohnen"
