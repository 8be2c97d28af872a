name: Wish list keeps a product
steps:
- action: Open the Travel Charger product page
  expectation: Price is £18.99 and the item is in stock
- action: Add it to the wish list
  expectation: A message says that Travel Charger was added to your wish list
- action: Click Account at the top of the page
- action: Select Wish Lists in the side menu
  expectation: There is one list, named Default, and its number of products is 1
- action: Click View for that list
  expectation: Travel Charger is on the list
