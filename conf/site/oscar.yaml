# The Django Oscar shop, installed on first use and started by the run. See docs/applications.md.
# It has 13 products in four categories, and ships to the UK and the US. Pocket Radio is out of stock.
# Unlike stock Oscar, it has a payment step (12 or more digits that pass the Luhn check; nothing is
# charged), serves jQuery itself, fetches a listing's products together, and sends no e-mail.
# Its sessions are cookies, so a reset does not sign the browser out.
_target_: rlbdd.sites.oscar.OscarSite
name: oscar
port: null  # null takes a free one
reset: true  # restore the seeded data before each episode
defects: null  # planted ones: main, or a list of names from rlbdd/sites/planted/oscar.yaml

default_task: order
tasks:
  order:
    goal: Place an order for a product in Electronics
    until:
      text: Your order has been placed
    check: {record: order, category: Electronics}
    cues: [{ url: "*/electronics_*" }, { text: "has been added to your basket" }, { url: "/checkout/shipping-address/" }, { url: "/checkout/payment-details/" }, { url: "/checkout/preview/" }]
    route: |
      When I follow "Electronics"
      And I press "Add to basket" in the row "Wireless Headphones"
      And I follow "Checkout now"
      And I fill in "First name" with "Ada"
      And I fill in "Last name" with "Lovelace"
      And I fill in "First line of address" with "1 High Street"
      And I fill in "City" with "London"
      And I fill in "Post/Zip-code" with "N1 9GU"
      And I press "Continue"
      And I fill in "Card number" with "4111111111111111"
      And I fill in "CCV number" with "123"
      And I press "Continue"
      And I press "Place order"
    varied:
      goals: ["Place an order for a product in {category}", "Order a product from {category}"]
      values: { category: [Electronics, Books, Clothing, Kitchen] }
      check: { record: order, category: "{category}" }

  review:
    goal: Post a review of "Enamel Teapot"
    until:
      text: Thank you for reviewing this product
    check: {record: review, product: Enamel Teapot}
    cues: [{ url: "*/enamel-teapot_*" }, { url: "*/reviews/add/" }]
    route: |
      When I follow "Enamel Teapot"
      And I follow "Write a review"
      And I fill in "Title" with "Pours well"
      And I click the 4th "Score"
      And I fill in "Body" with "It keeps tea hot for an hour."
      And I press "Save review"
    varied:
      goals: ['Post a review of "{product}"', 'Write a review for "{product}"']
      values: { product: [Enamel Teapot, Canvas Cap, Travel Charger, Night Trains of Europe, Pepper Mill, Merino Scarf] }
      check: { record: review, product: "{product}" }

  wishlist:
    reserved: false
    goal: Add "Rain Jacket" to a wish list
    until:
      text: was added to your wish list
    check: {record: wish, product: Rain Jacket}
    cues: [{ url: "*/rain-jacket_*" }]
    route: |
      When I follow "Rain Jacket"
      And I press "Add to wish list"
    varied:
      goals: ['Add "{product}" to a wish list', 'Add the product "{product}" to my wish list']
      values: { product: [Rain Jacket, Cast Iron Pan, Mechanical Keyboard, The Lighthouse Ledger, Pepper Mill, Canvas Cap] }
      check: { record: wish, product: "{product}" }

  add_address:
    goal: Add an address with first line "12 Park Row", city "Leeds" and postcode "LS1 5HD"
    until:
      text: created
      url: /accounts/addresses/
    check: {record: address, street: 12 Park Row, city: Leeds, postcode: LS1 5HD}
    cues: [{ url: "/accounts/profile/" }, { url: "/accounts/addresses/add/" }]
    route: |
      When I follow "Account"
      And I follow "Address Book"
      And I follow "Add a new address"
      And I fill in "First name" with "Sam"
      And I fill in "Last name" with "Sample"
      And I fill in "First line of address" with "12 Park Row"
      And I fill in "City" with "Leeds"
      And I fill in "Post/Zip-code" with "LS1 5HD"
      And I choose "United Kingdom" from "Country"
      And I press "Save"
    varied:
      goals:
        - Add an address with first line "{street}", city "{city}" and postcode "{postcode}"
        - Create a new address with city "{city}", postcode "{postcode}" and first line "{street}"
      values:
        street: [12 Park Row, 4 Mill Yard, 90 Quay Street]
        city: [Leeds, York, Bath]
        postcode: [LS1 5HD, YO1 7HH, BA1 1LT]
      check: { record: address, street: "{street}", city: "{city}", postcode: "{postcode}" }

  stock_alert:
    reserved: true
    goal: Set up a stock alert for "Pocket Radio"
    until:
      text: An alert has been created
    check: {record: alert, product: Pocket Radio}
    cues: [{ url: "*/pocket-radio_*" }]
    route: |
      When I follow "Pocket Radio"
      And I press "Notify me"

  edit_profile:
    reserved: true
    goal: Update the profile with first name "Sam" and last name "Sample"
    until:
      text: Profile updated
    check: {record: profile, first_name: Sam, last_name: Sample}
    cues: [{ url: "/accounts/profile/" }, { url: "/accounts/profile/edit/" }]
    route: |
      When I follow "Account"
      And I follow "Edit profile"
      And I fill in "First name" with "Sam"
      And I fill in "Last name" with "Sample"
      And I press "Save"
