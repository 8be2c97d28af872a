name: A quick product from a quote
steps:
- action: Click 'QUO-202' in the 'Upcoming Quotes' panel
  expectation: The quote's total is $1,800.00
- action: Click the Item field of the first line
  expectation: A list of products drops down
- action: Click 'New Product'
  expectation: A 'New Product' dialog opens
- action: Type 'Training' in the Item field and '80' in the Price field of the dialog
- action: Click 'Save'
  expectation: The dialog closes
- action: Click the 'Footer' tab
  expectation: The 'Footer' tab becomes active
