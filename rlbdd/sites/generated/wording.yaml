# Alternative labels for each slot of a generated site, commonest first. {thing} and {things}
# stand for the record kind; icon:word is a control that shows only an icon of that class.
# The wording is model-written and follows no one application.
home: [Home, Dashboard, Overview, Start, "icon:home", Summary, My workspace, Start page, Today,
  Main page, Welcome, My desk]
user_menu: [Account, My account, "icon:user", User menu, Profile, "icon:avatar", Open user menu,
  Me, Your account, Account menu, "icon:user-circle", Signed in, "icon:chevron-down", My profile]
settings: [Settings, "icon:gear", Administration, Admin, Configuration, Setup, "icon:cog",
  Preferences, Manage, System, Options, Control panel, Workspace settings, "icon:sliders",
  "icon:wrench"]
main_menu: ["icon:bars", Menu, Toggle navigation, Open menu, "icon:menu", Main menu, Navigation,
  "icon:hamburger", Show sidebar, Toggle sidebar, Apps, "icon:grid", Expand menu]
more_menu: [More, "icon:ellipsis", "More...", Other, Show more, "icon:chevron-down", See all,
  Extras, More items, All sections, "…", "icon:dots"]
quick_create: [Create, New, "icon:plus", "+", Add, Quick add, Create new, "+ New", Quick create,
  Add new, "New...", "icon:plus-circle", "+ Create", "icon:add"]
new: ["New {thing}", "Add {thing}", "Create {thing}", New, Add, Create, "icon:plus",
  "+ New {Thing}", "Add new {thing}", "+ Add", Add new, "Create a {thing}", "+", "New {Thing}",
  "Create new {thing}", "Add a {thing}", Create new, New record, "icon:add", "Register {thing}",
  New entry, "Enter {thing}", "Set up {thing}", Insert]
edit: [Edit, "icon:pencil", "Edit {thing}", Edit details, Modify, Change, Update, "icon:edit",
  "Edit {Thing}", Manage, "Update {thing}", "icon:pen", Make changes, Edit record, Configure,
  Properties, Amend, Revise]
open_selected: [Open, Edit, Edit selected, Open selected, View, Details, "icon:pencil", Form view,
  Show details, Open record, "icon:form", "Open {thing}", Go to record, "icon:external-link"]
save_new: [Save, Create, "Create {thing}", Add, Submit, "Add {thing}", "Save {thing}", Done, OK,
  Save and close, Finish, "Create {Thing}", Confirm, "icon:check", "icon:save", Register,
  Save and exit, Save record, Insert]
save_changes: [Save, Save changes, Update, "Update {thing}", Apply, Submit, Done, OK,
  "Save {thing}", Save and close, Apply changes, "icon:save", "icon:check", Confirm changes,
  Update details, Save and return]
save_other: [Save and add another, Save and continue editing, Save and new, "Save & new",
  Save and continue, Save and view, Save and stay, Save and next, Save and go to list,
  Save and preview]
cancel: [Cancel, Close, Back, Discard, Go back, "icon:close", Discard changes, Back to list,
  Never mind, Not now, Dismiss, "×", "icon:times", Exit without saving]
next: [Next, Continue, Next step, Proceed, "Next >", Save and continue, "icon:arrow-right",
  Forward, Go on, "Continue →"]
previous: [Back, Previous, Previous step, Go back, "< Back", "icon:arrow-left", Prev, Return]
row_menu: ["icon:ellipsis", Actions, More, "icon:ellipsis-vertical", More actions, Options, "⋮",
  "icon:chevron-down", "…", Open menu, Row actions, "icon:kebab", Manage, "icon:gear",
  "icon:more-vert", Show options]
page_menu: [Actions, More, More actions, "icon:ellipsis", Options, Manage, More options, Tools,
  "icon:chevron-down", "icon:gear", "{Thing} actions", Operations, "icon:ellipsis-vertical",
  Other actions, "Manage {thing}", "icon:caret-down"]
bulk_menu: [Bulk actions, Actions, With selected, Batch actions, Apply to selected, More actions,
  "Selected {things}", Choose an action, Mass actions, "icon:ellipsis", Selection, Group actions]
add_line: [Add line, Add item, "Add {thing}", Add row, Add a line, "+ Add item", "icon:plus",
  Add line item, Add another, New line, "Add another {thing}", Insert row, "+", New row]
more_fields: [Advanced, More options, Show more, Advanced options, Additional details,
  Show all fields, More details, Optional fields, Show advanced settings, Add more details,
  Other information, Expand, "icon:chevron-down"]
field_tabs: [General, Details, Advanced, Other, Basic information, Additional information, Options,
  Main, Properties, Extra, Settings, Overview, Attributes, Miscellaneous, More, Basics, Data]
confirm: [Confirm, "Yes", OK, Continue, "Yes, continue", Proceed, "Yes, I'm sure", Apply, Accept,
  "Yes, do it", Go ahead, I understand, Submit]
search: [Search, "Search...", "Search {things}", Filter, Find, Quick search, Type to search,
  Search by name, Keyword, "Filter {things}", "Find a {thing}", Search this list, Look up,
  "What are you looking for?"]
next_page: [Next, Next page, "›", "»", "icon:chevron-right", Load more, Show more, ">", "Next »",
  Older, Go to next page, More results, "icon:arrow-right", "icon:angle-right"]
list_tools: [Filter, Export, Sort, Import, Columns, Refresh, Print, Download CSV, Clear filters,
  Group by, Save view, "icon:filter", "icon:download", "icon:refresh", List view, Grid view,
  Show archived, Advanced search, Add filter, Export to spreadsheet, Customize columns, Board,
  Calendar, Rows per page, Newest first, Recently updated, Assigned to me, Saved searches, Reset,
  Share view, Expand all, Collapse all, Date range, Compact rows, "icon:columns", Find duplicates,
  New view, Create report, Subscribe, Show totals]
record_tools: [Print, Share, Download PDF, Copy link, Follow, Export, Add to favorites, Watch,
  Preview, Back to list, View history, "icon:star", "icon:print", "icon:share", "icon:link",
  Add note, Attach file, Set reminder, Pin, Subscribe, Open in new tab, Copy ID, Show QR code,
  Previous record, Next record, Refresh, Report a problem, Full screen, Add tag, Bookmark,
  Compare versions, View as JSON, Mute notifications, Print label, "icon:bell"]
record_tabs: [Overview, Activity, History, Files, Notes, Comments, Attachments, Timeline, Related,
  Documents, Audit log, Messages, Permissions, Statistics, Emails, Versions, Links, Reminders,
  Followers, Changes, Summary, Discussion, Sharing, Insights, Custom fields, Photos]
form_tools: [Preview, Bold, Italic, Attach, Upload, Browse, Insert link, Clear, Reset, Undo, Redo,
  Help, "icon:bold", "icon:italic", "icon:paperclip", "icon:calendar", "icon:info", Bulleted list,
  Numbered list, Insert image, Choose file, Generate, Use template, Check spelling, Emoji, Today,
  Full screen, Formatting help, Add custom field, Insert table]
chrome: [Help, Notifications, About, Support, Documentation, Privacy, Terms, Contact us, Feedback,
  "What's new", "icon:bell", "icon:question-circle", Language, Dark mode, Keyboard shortcuts,
  Status, Upgrade, Blog, Community, API, Inbox, Recent, Favorites, Cookie settings, Accessibility,
  Release notes, FAQ, Take a tour, Invite people, Get the app, Legal, Sitemap, Back to top,
  "icon:moon", "icon:envelope", Report a bug, Pricing, Security, Skip to content, Live chat]
dashboard_tools: [View all, Customize, Add widget, Refresh, This month, Last 7 days, Last 30 days,
  Today, This year, View report, Get started, Dismiss, Learn more, Recent activity, See details,
  Edit layout, Export, Watch video, Complete setup, Hide checklist, Compare periods, My tasks,
  Upcoming, Download report, Share dashboard, Mark all as read, Show chart, "icon:expand",
  Reset layout, Try it now, Remind me later, Announcements]
lobby: [Continue, Get started, Open, Go to dashboard, Enter, Open workspace, Launch, My workspace,
  Continue to app, Skip for now, "Let's go", Open console, Main office, Start working,
  Default workspace, Go to admin area, Back office]
lobby_tools: [Learn more, Take the tour, Create workspace, Join a team, Watch the intro,
  Read the guide, Switch account, Change language, Import data, Contact sales, See plans,
  Request access, Enter invite code, Restore a backup, Download the app, System status]
by_hand: [Create manually, Start from scratch, Enter manually, Blank, "Blank {thing}",
  Add manually, Enter details, Fill in a form, Custom, "Single {thing}", Manual entry,
  Set up myself, Start empty, Skip and add by hand]
other_ways: [Import, From template, Upload a file, Import from CSV, Connect an account,
  Copy existing, Browse the gallery, Sync from another service, Paste a list, Scan a document,
  Import from URL, Generate automatically, Use sample data, Bulk upload, Forward by email]
comment_field: [Comment, Add a comment, "Write a comment...", Leave a comment, Note, Message,
  Reply, Add a note, Your comment, Write an update, Type your message, Remarks]
comment_button: [Comment, Add comment, Post, Send, Reply, Submit, Post comment, Add note,
  Save note, "icon:send", "icon:paper-plane", Post update]
created: ["{Thing} created", "{Thing} created successfully.", "{Thing} added", Saved,
  "The {thing} has been created.", "New {thing} added.", "Your {thing} was saved.",
  Record created, "Success!", "{Thing} was successfully added.", "You added a {thing}.",
  "Done! Your {thing} is ready."]
updated: [Changes saved, "{Thing} updated", Saved, "{Thing} updated successfully.",
  "Your changes have been saved.", "The {thing} has been updated.", Record updated,
  All changes saved, Update successful, "{Thing} saved.", "Success!"]
done: ["{Thing} {state}", "The {thing} is now {state}.", "{Thing} marked as {state}.",
  "Status changed to {state}.", "This {thing} is {state}.", "Done: {thing} {state}.",
  "1 {thing} {state}", "{Thing} set to {state}.", "Success! {Thing} {state}."]
required: ["This field is required.", Required, "Please fill in this field.", "Can't be blank",
  "Enter a value.", "This field cannot be empty.", "A value is required.", Mandatory field,
  "Please complete this field.", Must not be empty, Missing value]
catalogue: [Shop, All products, Products, Catalog, Shop all, Browse, Store, Catalogue, Our range,
  Shop now, Collections, View everything]
departments: [Clothing, Electronics, Home, Books, Toys, Sports, Beauty, Garden, Kitchen, Shoes,
  Accessories, Furniture, Grocery, Health, Office, Pets, Baby, Jewelry, Music, Games, Outdoors,
  Tools, Automotive, Lighting, Bedding, Bath, Stationery, Crafts, Gifts, Luggage, Cameras,
  Computers, Phones, Audio, Fitness, Cycling, Camping, Tea and coffee, Plants, Party supplies]
goods: [Alder Desk Lamp, Harbor Rain Jacket, Pebble Mug, Summit Daypack, Linen Throw,
  Copper Kettle, Drift Headphones, Meadow Candle, Trail Flask, Oak Serving Board, Nimbus Pillow,
  Canvas Tote, Orbit Wall Clock, Fern Notebook, Ridge Wool Socks, Ember Skillet, Tide Beach Towel,
  Slate Coasters, Comet Scooter, Willow Basket, Pocket Compass, Maple Chess Set, Breeze Desk Fan,
  Dune Sandals, Cedar Soap, Atlas Suitcase, Glow Night Light, Cork Yoga Mat, Brass Fountain Pen,
  Frost Cooler, Juniper Tea, Sunrise Coffee Beans, Ripple Speaker, Moss Cardigan, Clay Planter,
  Swift Running Shoes, Lagoon Goggles, Timber Bookshelf, Quartz Wristwatch, Velvet Cushion,
  Bamboo Toothbrush, Prairie Sun Hat, Beacon Torch, Marble Rolling Pin, Folding Camp Chair,
  Indigo Scarf, Robin Bird Feeder, Steel Lunch Box, Cloud Slippers, Pixel Keyboard, Heron Umbrella,
  Orchard Jam, Canyon Tent, Saddle Wallet, Little Fox Puzzle, Coral Earrings, Granite Mortar,
  Spark Power Bank, Hazel Hand Cream, Denim Apron, Rover Dog Lead, Prism Paint Set, Acorn Rattle,
  Gale Kite, Walnut Photo Frame, Metro Bike Bell, Polar Gloves, Citrus Press, Studio Tripod,
  Thistle Doormat, Lunar Globe, Garden Snips, Reed Diffuser, Classic Oxford Shirt, Mini Tool Kit,
  Island Hammock, Porcelain Teapot, The Quiet Valley, Weeknight Suppers, Aspen Ukulele]
add_to_basket: [Add to cart, Add to basket, Add to bag, Add, Buy, "icon:cart-plus", Add to order,
  Add to trolley, "+ Cart", Put in basket, Add to shopping cart]
basket: [Cart, Basket, Bag, "icon:cart", View cart, Shopping cart, My cart, Shopping bag,
  Your basket, "icon:shopping-bag", Your order, Trolley]
checkout: [Checkout, Proceed to checkout, Check out, Go to checkout, Continue to checkout,
  Secure checkout, Checkout now, Continue, Order now, Start checkout]
checkout_steps: [Shipping address, Payment, Review order, Delivery method, Contact information,
  Billing address, Your details, Shipping, Delivery options, Payment method, Order summary,
  Confirmation]
place_order: [Place order, Pay now, Complete order, Confirm order, Submit order, Complete purchase,
  Confirm and pay, Buy now, Place your order, Finish, Order and pay]
ordered: ["Thank you for your order!", "Your order has been placed.", Order confirmed,
  "We have received your order.", Order complete, "Thanks for shopping with us.",
  Purchase successful, "All done! A confirmation is on its way."]
basket_tools: [Continue shopping, Update cart, Apply coupon, Remove, Save for later, Empty cart,
  Estimate shipping, Add gift wrap, Enter promo code, Add order note, Share cart, "icon:trash",
  Redeem gift card, Move to wishlist, Request a quote]
product_deeds:
  - [Add to wishlist, "Add {name} to the wishlist", Added to your wishlist]
  - [Compare, "Compare {name}", Added to comparison]
  - [Save for later, "Save {name} for later", Saved for later]
  - [Notify me, "Ask to be notified about {name}", We will let you know]
  - [Favorite, "Mark {name} as a favorite", Added to favorites]
  - [Watch price, "Watch the price of {name}", Price alert set]
  - [Reserve in store, "Reserve {name}", Reserved for collection]
  - [Request a sample, "Request a sample of {name}", Sample requested]
  - [Add to registry, "Put {name} on the gift registry", Added to your registry]
  - [Subscribe, "Subscribe to {name}", Subscription started]
  - [Pre-order, "Pre-order {name}", Pre-order received]
  - [Get a quote, "Ask for a quote for {name}", Quote requested]
  - [Recommend, "Recommend {name}", Thanks for your recommendation]
