name: Bring back an archived product
steps:
- action: Go to Products
  expectation: The 5 products are listed, including Design
- action: Archive Design using the Actions button on its row
  expectation: Design disappears from the list
- action: Switch the lifecycle dropdown above the table from Active to Archived
  expectation: Design is the only product shown
- action: Click Actions for Design, then Restore
  expectation: Message "Successfully restored product" is shown
- action: Switch the dropdown back to Active
  expectation: Design is listed again and still costs $400.00
