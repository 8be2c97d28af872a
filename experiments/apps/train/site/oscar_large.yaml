# The bundled Oscar (a server-drawn shop), with more records on top of its seed: 113 products, and a
# shopper who has 45 addresses, 45 orders, six wish lists and five stock alerts.
_target_: experiments.apps.train.oscar_large.site.LargeOscarSite
name: oscar_large
port: null
reset: true
tasks:
  save_address:
    kind: create
    goal: "Keep my sister's address on file for later orders: Ines Calder, 18 Orchard Row, Norwich, NR2 4AB, in the UK"
    check:
      changes:
        - added: address_useraddress
          values: {first_name: Ines, last_name: Calder, line1: 18 Orchard Row, line4: Norwich, postcode: NR2 4AB, country_id: GB}
    route: |
      When I follow "Account"
      And I follow "Address Book"
      And I follow "Add a new address"
      And I fill in "First name" with "Ines"
      And I fill in "Last name" with "Calder"
      And I fill in "First line of address" with "18 Orchard Row"
      And I fill in "City" with "Norwich"
      And I fill in "Post/Zip-code" with "NR2 4AB"
      And I choose "United Kingdom" from "Country"
      And I press "Save"
  correct_postcode:
    kind: change
    goal: Parcels for Rosa Whitfield keep going astray because I saved the wrong postcode. It should be LS6 2QT
    check:
      changes:
        - {changed: address_useraddress, where: {first_name: Rosa, last_name: Whitfield}, values: {postcode: LS6 2QT}}
    route: |
      When I follow "Account"
      And I follow "Address Book"
      And I follow "next"
      And I follow "Edit" in the row "Rosa Whitfield"
      And I fill in "Post/Zip-code" with "LS6 2QT"
      And I press "Save"
  cancel_alert:
    kind: row
    goal: I no longer need to hear when the full-size copper kettle is back in stock
    check:
      changes:
        - {changed: customer_productalert, where: {id: 1}, values: {status: Cancelled}}
    route: |
      When I follow "Account"
      And I follow "Product Alerts"
      And I follow "Cancel" in the row "Copper Kettle"
  scrap_list:
    kind: delete
    goal: Scrap the list of things I wanted for my birthday in 2023
    check:
      changes:
        - {removed: wishlists_wishlist, where: {name: Birthday 2023}}
      also:
        - {removed: wishlists_line, where: {wishlist_id: 1}}
    route: |
      When I follow "Account"
      And I follow "Wish Lists"
      And I press the unnamed control after "View" in the row "Birthday 2023"
      And I follow "Delete"
      And I press "Delete"
  billing_default:
    kind: setting
    goal: From now on, bills should go to the Canal Street address unless I say otherwise
    check:
      changes:
        - {changed: address_useraddress, where: {line1: "* Canal Street"}, values: {is_default_for_billing: true}}
    route: |
      When I follow "Account"
      And I follow "Address Book"
      And I press the unnamed control after "Edit" in the row "7 Canal Street"
      And I follow "Set as default billing address"
  order_again:
    kind: described
    goal: Whatever was in my last order of 2023, I want it in my basket again
    check:
      changes:
        - {added: basket_line, values: {product_id: 27, quantity: 1}}
    route: |
      When I follow "Account"
      And I follow "Order History"
      And I follow "next"
      And I follow "100013"
      And I press "Re-order"
  move_wish:
    kind: roles
    goal: Please shift the linen apron over to my Wedding list from Kitchen ideas
    check:
      changes:
        - {removed: wishlists_line, where: {title: Linen Apron, wishlist_id: 4}}
        - {added: wishlists_line, values: {title: Linen Apron, wishlist_id: 5, quantity: 1}}
    route: |
      When I follow "Account"
      And I follow "Wish Lists"
      And I follow "Kitchen ideas"
      And I press the unnamed control after "View product" in the row "Linen Apron"
      And I follow "Move to 'Wedding' wish list"
  wish_for_blanket:
    kind: related
    goal: The large wool blanket would make a good present, so put it down on my Housewarming list
    check:
      changes:
        - {added: wishlists_line, values: {title: Large Wool Blanket, wishlist_id: 3, quantity: 1}}
    route: |
      When I fill in "Search" with "wool blanket"
      And I press "Search"
      And I follow "Large Wool Blanket"
      And I click "Add to wish list"
      And I follow "Add to 'Housewarming' wish list"
  camping_list:
    kind: two_parts
    goal: Start a wish list named Camping trip and, once it exists, add the Trail head torch to it
    check:
      changes:
        - {added: wishlists_wishlist, values: {name: Camping trip}, name: list}
        - {added: wishlists_line, values: {title: Trail Head Torch, wishlist_id: $list, quantity: 1}}
    route: |
      When I fill in "Search" with "head torch"
      And I press "Search"
      And I follow "Trail Head Torch"
      And I click "Add to wish list"
      And I follow "Create a new wishlist"
      And I fill in "Name" with "Camping trip"
      And I press "Save"
  find_order:
    kind: find
    goal: What did I buy on 16 March 2024? Open that order
    check:
      changes: []
      page: {url: "/accounts/orders/100018/*"}
    route: |
      When I follow "Account"
      And I follow "Order History"
      And I follow "next"
      And I follow "100018"
