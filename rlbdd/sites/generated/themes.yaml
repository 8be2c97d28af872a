# Kinds of application, each with its kinds of record: where their lists are found, the fields of
# their forms, how they refer to one another and what can be done to them.
# The wording is model-written and follows no one application.
billing:
  customer: {under: Sales, named: company, fields: [Company name, "Email:email", "Phone:phone",
    "Billing address:long", "Credit limit:money"], flags: [Tax exempt], deeds: [[Archive,
    archived]], also: [client, account]}
  invoice: {under: Sales, named: code, fields: [Invoice number, "Issue date:date", "Due date:date",
    "Notes:long"], choices: {Terms: [Due on receipt, Net 15, Net 30]}, links: [customer],
    lines: item, deeds: [[Send, sent], [Mark as paid, paid], [Void, voided], [Write off,
    written off]], also: [bill]}
  estimate: {under: Sales, fields: [Title, "Valid until:date", "Discount:number", "Terms:long"],
    links: [customer], lines: item, deeds: [[Accept, accepted], [Decline, declined],
    [Convert to invoice, converted]], also: [quote]}
  item: {fields: [Name, SKU, "Unit price:money", "Description:long"], choices: {Type: [Goods,
    Service]}, flags: [Taxable], links: [tax rate], deeds: [[Deactivate, deactivated]],
    also: [product]}
  payment: {in: invoice, named: code, fields: [Reference, "Amount:money", "Date received:date"],
    choices: {Method: [Cash, Card, Bank transfer]}, deeds: [[Refund, refunded]], also: [receipt]}
  contact: {in: customer, named: person, fields: [Full name, "Email:email", Position],
    flags: [Primary contact]}
  supplier: {under: Purchases, named: company, fields: [Supplier name, "Email:email", Tax number],
    deeds: [[Archive, archived]], also: [vendor]}
  expense: {under: Purchases, fields: [Description, "Amount:money", "Date:date"], flags: [Billable],
    links: [supplier, expense category], deeds: [[Approve, approved]], also: [cost]}
  expense category: {beside: expense, fields: [Name, Code, "Description:long"]}
  tax rate: {under: Settings, fields: [Name, "Rate:number", Region], flags: [Compound],
    deeds: [[Set as default, default]]}
  reminder: {under: Settings, fields: [Subject, "Days overdue:number", "Message:long"],
    deeds: [[Enable, enabled], [Disable, disabled]]}
crm:
  lead: {under: Sales, named: person, fields: [Full name, Company, "Email:email", "Phone:phone"],
    choices: {Rating: [Hot, Warm, Cold]}, links: [lead source], deeds: [[Qualify, qualified],
    [Convert, converted], [Disqualify, disqualified]], also: [prospect]}
  deal: {under: Sales, fields: [Deal name, "Value:money", "Expected close:date",
    "Probability:number"], choices: {Stage: [Discovery, Proposal, Negotiation]}, links: [company,
    pipeline], deeds: [[Mark as won, won], [Mark as lost, lost], [Reopen, reopened]],
    also: [opportunity]}
  company: {under: Contacts, named: company, fields: [Name, "Website:url", Industry,
    "Employees:number"], links: [territory], deeds: [[Archive, archived]], also: [account,
    organization]}
  person: {under: Contacts, named: person, fields: [Name, Job title, "Work email:email",
    "Mobile:phone"], flags: [Do not call], links: [company], plural: people, also: [contact]}
  call: {in: lead, fields: [Subject, "Date:date", "Duration:number", "Outcome:long"],
    choices: {Direction: [Inbound, Outbound]}, deeds: [[Complete, completed]]}
  meeting: {in: deal, fields: [Title, "Date:date", Location, "Agenda:long"], deeds: [[Mark as held,
    held]], also: [appointment]}
  note: {in: company, fields: [Title, "Date:date", "Text:long"], deeds: [[Pin, pinned]]}
  task: {fields: [Subject, "Due date:date", "Details:long"], choices: {Priority: [Low, Normal,
    High]}, links: [deal], deeds: [[Mark as done, done], [Defer, deferred]], also: [to-do]}
  lead source: {beside: lead, fields: [Name, Channel, "Cost per lead:money"]}
  pipeline: {under: Setup, fields: [Pipeline name, "Target:money", "Description:long"],
    flags: [Default]}
  territory: {under: Setup, fields: [Name, Country, "Quota:money"], also: [region]}
helpdesk:
  ticket: {fields: [Subject, "Due by:date", "Description:long"], choices: {Priority: [Low, Medium,
    High, Urgent], Type: [Question, Incident, Problem]}, links: [requester, queue],
    deeds: [[Resolve, resolved], [Escalate, escalated], [Put on hold, on hold], [Close, closed]],
    also: [case, request]}
  requester: {under: Customers, named: person, fields: [Name, "Email:email", "Phone:phone"],
    flags: [VIP], links: [organization], deeds: [[Suspend, suspended], [Verify, verified]],
    also: [customer]}
  organization: {under: Customers, named: company, fields: [Name, Domain, "Notes:long"],
    links: [service level], also: [company]}
  article: {under: Knowledge base, fields: [Title, Keywords, "Body:long"], flags: [Internal only],
    links: [section], deeds: [[Publish, published], [Archive, archived]], also: [answer]}
  section: {beside: article, fields: [Name, "Position:number", "Description:long"], also: [folder]}
  agent: {under: Admin, named: person, fields: [Full name, "Email:email", "Signature:long"],
    choices: {Role: [Agent, Supervisor, Administrator]}, deeds: [[Deactivate, deactivated]],
    also: [operator]}
  queue: {under: Admin, fields: [Queue name, "Inbound address:email", "Description:long"],
    also: [inbox]}
  saved reply: {under: Admin, fields: [Title, Shortcut, "Message:long"], flags: [Shared],
    also: [canned response, macro]}
  service level: {under: Admin, fields: [Policy name, "First response hours:number",
    "Resolution hours:number"], deeds: [[Activate, activated]], also: [SLA]}
  time entry: {in: ticket, fields: [Activity, "Minutes:number", "Date:date"], flags: [Billable]}
  contract: {in: organization, named: code, fields: [Contract number, "Start date:date",
    "End date:date"], deeds: [[Renew, renewed]]}
projects:
  project: {fields: [Project name, Key, "Start date:date", "Budget:money", "Description:long"],
    choices: {Visibility: [Private, Team, Public]}, links: [portfolio], deeds: [[Archive, archived],
    [Put on hold, on hold], [Complete, completed]]}
  task: {in: project, fields: [Title, "Due date:date", "Estimate:number", "Description:long"],
    choices: {Priority: [Low, Normal, High]}, links: [member], deeds: [[Start, started],
    [Mark as done, done], [Block, blocked]], also: [work item, to-do]}
  milestone: {in: project, fields: [Name, "Target date:date", "Notes:long"],
    deeds: [[Mark as reached, reached]]}
  risk: {in: project, fields: [Summary, "Impact:money", "Mitigation:long"],
    choices: {Likelihood: [Unlikely, Possible, Likely]}, deeds: [[Accept, accepted], [Mitigate,
    mitigated]]}
  portfolio: {under: Planning, fields: [Name, Sponsor, "Objective:long"], also: [program]}
  goal: {under: Planning, fields: [Goal, "Target value:number", "Deadline:date"], links: [team],
    deeds: [[Mark as achieved, achieved]], also: [objective]}
  timesheet: {fields: [Title, "Week starting:date", "Hours:number"], links: [member, project],
    deeds: [[Submit, submitted], [Approve, approved], [Reject, rejected]]}
  member: {under: People, named: person, fields: [Name, "Email:email", "Hourly rate:money"],
    choices: {Access: [Guest, Member, Admin]}, links: [team], deeds: [[Deactivate, deactivated]],
    also: [user]}
  team: {under: People, fields: [Team name, Lead, "Purpose:long"], also: [group]}
  project template: {beside: project, fields: [Template name, "Duration in days:number",
    "Description:long"]}
  tag: {under: Settings, fields: [Name, Color, Description], also: [label]}
hr:
  employee: {under: People, named: person, fields: [Full name, "Work email:email", "Hire date:date",
    Job title, "Salary:money"], choices: {Employment type: [Full-time, Part-time, Contractor]},
    links: [department, office], deeds: [[Confirm, confirmed], [Offboard, offboarded]],
    also: [staff member, worker]}
  department: {under: Organization, fields: [Name, Cost center, Head], also: [division]}
  office: {under: Organization, fields: [Office name, City, "Address:long"], flags: [Headquarters],
    also: [location]}
  leave request: {under: Time off, fields: [Reason, "From:date", "To:date"], flags: [Half day],
    links: [employee, leave type], deeds: [[Approve, approved], [Deny, denied], [Withdraw,
    withdrawn]], also: [absence]}
  leave type: {beside: leave request, fields: [Name, "Days per year:number", Code], flags: [Paid,
    Carries over]}
  holiday: {under: Time off, fields: [Holiday name, "Date:date", Region], flags: [Repeats yearly]}
  review: {under: Performance, fields: [Title, "Review date:date", "Score:number", "Feedback:long"],
    links: [employee], deeds: [[Sign off, signed off], [Share, shared]], also: [appraisal]}
  training: {under: Performance, fields: [Course title, Provider, "Cost:money"], flags: [Mandatory],
    deeds: [[Complete, completed]]}
  dependent: {in: employee, named: person, fields: [Name, "Date of birth:date", "Phone:phone"],
    choices: {Relationship: [Spouse, Child, Parent]}}
  document: {in: employee, fields: [Document name, "Expires:date", "Notes:long"],
    flags: [Confidential], deeds: [[Verify, verified]]}
  pay run: {under: Payroll, named: code, fields: [Reference, "Period end:date", "Pay date:date"],
    deeds: [[Finalize, finalized], [Mark as paid, paid]]}
  payslip: {in: pay run, named: code, fields: [Payslip number, "Gross pay:money",
    "Deductions:money"], links: [employee], deeds: [[Release, released]]}
recruiting:
  job: {under: Hiring, fields: [Job title, Location, "Salary:money", "Closing date:date",
    "Description:long"], choices: {Workplace: [On site, Hybrid, Remote]}, links: [hiring team],
    deeds: [[Publish, published], [Pause, paused], [Mark as filled, filled]], also: [vacancy,
    opening]}
  candidate: {under: Hiring, named: person, fields: [Full name, "Email:email", "Phone:phone",
    "Portfolio:url"], links: [job, source], deeds: [[Shortlist, shortlisted], [Reject, rejected],
    [Hire, hired]], also: [applicant]}
  interview: {in: candidate, fields: [Title, "Date:date", "Duration:number"],
    choices: {Format: [Phone, Video, In person]}, deeds: [[Confirm, confirmed], [Mark as no-show,
    no-show]]}
  scorecard: {in: candidate, fields: [Summary, "Rating:number", "Strengths:long"], deeds: [[Submit,
    submitted]], also: [evaluation]}
  screening question: {in: job, fields: [Question, "Order:number", Hint], flags: [Required]}
  offer: {under: Hiring, fields: [Offer title, "Base salary:money", "Start date:date"],
    links: [candidate], deeds: [[Approve, approved], [Send, sent], [Rescind, rescinded]]}
  talent pool: {beside: candidate, fields: [Pool name, Skills, "Description:long"]}
  referral: {under: Sourcing, named: person, fields: [Candidate name, Referred by, "Bonus:money"],
    links: [job], deeds: [[Accept, accepted]]}
  agency: {under: Sourcing, named: company, fields: [Agency name, "Email:email",
    "Fee percent:number"], deeds: [[Suspend, suspended]]}
  source: {under: Settings, fields: [Name, "Link:url", "Monthly cost:money"]}
  hiring team: {under: Settings, fields: [Name, Manager, "Shared inbox:email"]}
clinic:
  patient: {under: People, named: person, fields: [Full name, "Date of birth:date", "Phone:phone",
    "Address:long"], flags: [Insured], links: [insurer], deeds: [[Admit, admitted], [Discharge,
    discharged]], also: [client]}
  practitioner: {under: People, named: person, fields: [Name, Specialty, License number,
    "Email:email"], flags: [Accepting patients], also: [doctor, provider]}
  appointment: {fields: [Reason for visit, "Date:date", "Duration:number"],
    choices: {Visit type: [New patient, Follow-up, Video]}, links: [patient, practitioner],
    deeds: [[Check in, checked in], [Confirm, confirmed], [Mark as missed, missed]], also: [visit]}
  prescription: {in: patient, fields: [Medicine, "Dose:number", "Directions:long"], deeds: [[Renew,
    renewed], [Discontinue, discontinued]]}
  allergy: {in: patient, fields: [Allergen, Reaction, "First noted:date"],
    choices: {Severity: [Mild, Moderate, Severe]}}
  lab order: {under: Clinical, named: code, fields: [Order number, "Collected on:date",
    "Clinical notes:long"], flags: [Fasting, Urgent], links: [patient], deeds: [[Mark as reviewed,
    reviewed]]}
  referral: {under: Clinical, fields: [Subject, Referred to, "Date:date"], links: [patient],
    deeds: [[Send, sent]]}
  claim: {under: Billing, named: code, fields: [Claim number, "Service date:date", Diagnosis code],
    links: [patient, insurer], lines: procedure, deeds: [[Submit, submitted], [Appeal, appealed]]}
  insurer: {under: Billing, named: company, fields: [Name, Payer ID, "Phone:phone"], also: [payer]}
  procedure: {under: Setup, fields: [Name, Code, "Fee:money"], also: [treatment]}
  room: {beside: appointment, fields: [Room name, "Floor:number", "Equipment:long"]}
school:
  student: {under: People, named: person, fields: [Full name, Student ID, "Date of birth:date",
    "Email:email"], links: [class], deeds: [[Enroll, enrolled], [Graduate, graduated], [Suspend,
    suspended]], also: [pupil]}
  teacher: {under: People, named: person, fields: [Name, "Email:email", Qualification],
    flags: [Part-time], also: [instructor]}
  guardian: {in: student, named: person, fields: [Name, "Phone:phone", Relationship],
    flags: [Authorized for pickup], also: [parent]}
  absence: {in: student, fields: [Reason, "Date:date", "Periods missed:number"], deeds: [[Excuse,
    excused]]}
  class: {under: Academics, fields: [Class name, Room, "Capacity:number"], links: [teacher, term],
    deeds: [[Archive, archived]], also: [group]}
  subject: {under: Academics, fields: [Subject name, Code, "Credits:number"], flags: [Elective]}
  homework: {in: class, fields: [Title, "Due date:date", "Instructions:long"], links: [subject],
    deeds: [[Assign, assigned], [Mark as graded, graded]], plural: homework, also: [assignment]}
  exam: {under: Academics, fields: [Exam name, "Date:date", "Maximum marks:number"],
    links: [subject, class], deeds: [[Publish, published], [Postpone, postponed]], also: [test]}
  grading scale: {beside: exam, fields: [Name, "Pass mark:number", "Description:long"]}
  fee: {under: Office, fields: [Description, "Amount:money", "Due date:date"], links: [student],
    deeds: [[Waive, waived], [Mark as paid, paid]]}
  notice: {under: Office, fields: [Headline, "Show until:date", "Message:long"],
    choices: {Audience: [Everyone, Staff, Parents]}, deeds: [[Post, posted]], also: [announcement]}
  term: {under: Setup, fields: [Term name, "Starts:date", "Ends:date"], deeds: [[Close, closed]],
    also: [semester]}
online learning:
  course: {under: Content, fields: [Course title, "Price:money", "Duration in hours:number",
    "Summary:long"], choices: {Level: [Beginner, Intermediate, Advanced]}, links: [topic,
    instructor], deeds: [[Publish, published], [Retire, retired]]}
  lesson: {in: course, fields: [Title, "Video link:url", "Content:long"], flags: [Free preview],
    deeds: [[Hide, hidden]], also: [unit]}
  quiz: {in: course, fields: [Quiz name, "Pass score:number", "Attempts allowed:number"],
    flags: [Shuffle questions], plural: quizzes, deeds: [[Open, opened]]}
  topic: {beside: course, fields: [Name, Slug, "Description:long"], also: [category]}
  learning path: {under: Content, fields: [Name, "Weeks:number", "Outcome:long"], lines: course,
    deeds: [[Publish, published]], also: [track]}
  learner: {under: Users, named: person, fields: [Full name, "Email:email", Employer],
    links: [cohort], deeds: [[Invite, invited], [Deactivate, deactivated]], also: [student]}
  instructor: {under: Users, named: person, fields: [Name, "Email:email", "Biography:long"],
    also: [tutor]}
  cohort: {under: Users, fields: [Cohort name, "Start date:date", "Seats:number"], deeds: [[Close,
    closed]], also: [batch]}
  certificate: {in: learner, named: code, fields: [Certificate number, "Issued on:date",
    "Valid until:date"], links: [course], deeds: [[Revoke, revoked]]}
  webinar: {fields: [Topic, "Date:date", "Meeting link:url"], links: [instructor], deeds: [[Start,
    started], [End, ended]], also: [live session]}
  badge: {under: Settings, fields: [Badge name, "Points:number", "Criteria:long"], deeds: [[Enable,
    enabled]]}
hosting:
  server: {under: Compute, named: code, fields: [Hostname, "CPU cores:number", "Memory:number",
    "Notes:long"], choices: {Region: [North, West, Central], Size: [Small, Medium, Large]},
    links: [network], deeds: [[Restart, restarted], [Stop, stopped], [Lock, locked]],
    also: [instance, machine]}
  snapshot: {in: server, fields: [Snapshot name, "Keep until:date", Description], deeds: [[Restore,
    restored]]}
  image: {beside: server, fields: [Image name, Version, "Minimum disk:number"], flags: [Public]}
  volume: {under: Storage, fields: [Name, "Size in GB:number", Mount point], flags: [Encrypted],
    links: [server], deeds: [[Detach, detached]], also: [disk]}
  bucket: {under: Storage, fields: [Bucket name, "Quota:number", "Retention days:number"],
    choices: {Access: [Private, Public read]}, flags: [Versioning]}
  database: {under: Storage, fields: [Database name, Owner, "Connection limit:number"],
    deeds: [[Pause, paused], [Upgrade, upgraded]]}
  domain: {under: Networking, named: code, fields: [Domain name, "Expires on:date",
    "Admin email:email"], flags: [Auto-renew], deeds: [[Verify, verified], [Renew, renewed]],
    also: [zone]}
  record: {in: domain, named: code, fields: [Host, Value, "TTL:number"], choices: {Type: [A, CNAME,
    MX, TXT]}, also: [DNS entry]}
  mailbox: {in: domain, fields: [Mailbox name, "Quota:number", "Forward to:email"],
    deeds: [[Suspend, suspended]]}
  network: {under: Networking, fields: [Name, Address range, "Description:long"]}
  firewall rule: {under: Networking, fields: [Rule name, "Port:number", Source],
    choices: {Action: [Allow, Deny]}, deeds: [[Enable, enabled], [Disable, disabled]]}
  collaborator: {under: Account, named: person, fields: [Name, "Email:email", "Access ends:date"],
    choices: {Role: [Viewer, Operator, Owner]}, deeds: [[Suspend, suspended]]}
warehouse:
  item: {under: Inventory, fields: [Item name, SKU, Barcode, "Reorder point:number",
    "Unit cost:money"], choices: {Unit: [Each, Box, Pallet]}, links: [item group],
    deeds: [[Discontinue, discontinued]], also: [article, product]}
  item group: {beside: item, fields: [Group name, Code, "Description:long"], also: [category]}
  lot: {in: item, named: code, fields: [Lot number, "Quantity:number", "Expiry date:date"],
    deeds: [[Quarantine, quarantined], [Release, released]], also: [batch]}
  warehouse: {under: Setup, fields: [Name, Code, "Address:long"], also: [site, depot]}
  bin: {in: warehouse, named: code, fields: [Bin code, Aisle, "Capacity:number"], flags: [Pickable],
    deeds: [[Block, blocked]]}
  goods receipt: {under: Inbound, named: code, fields: [Receipt number, "Arrival date:date",
    Delivery note], links: [supplier, warehouse], lines: item, deeds: [[Receive, received],
    [Put away, put away]]}
  supplier: {under: Inbound, named: company, fields: [Name, "Email:email", "Lead time:number"],
    also: [vendor]}
  pick list: {under: Outbound, named: code, fields: [Reference, "Ship by:date", Picker],
    lines: item, deeds: [[Release, released], [Mark as picked, picked], [Pack, packed]]}
  return: {under: Outbound, named: code, fields: [RMA number, "Date:date", "Reason:long"],
    links: [item], deeds: [[Inspect, inspected], [Restock, restocked]]}
  transfer: {under: Inventory, named: code, fields: [Transfer number, "Date:date", "Remarks:long"],
    links: [warehouse], lines: item, deeds: [[Dispatch, dispatched], [Complete, completed]]}
  stock count: {under: Inventory, fields: [Title, "Count date:date", Counted by],
    links: [warehouse], deeds: [[Start, started], [Post, posted]], also: [stocktake]}
store admin:
  product: {under: Catalog, fields: [Title, SKU, "Price:money", "Weight:number",
    "Description:long"], flags: [Track inventory, Featured], links: [collection, brand],
    deeds: [[Publish, published], [Archive, archived]], also: [item, listing]}
  variant: {in: product, fields: [Option name, SKU, "Price:money", "Stock:number"]}
  review: {in: product, fields: [Headline, "Rating:number", "Review text:long"], deeds: [[Approve,
    approved], [Mark as spam, spam]]}
  collection: {under: Catalog, fields: [Name, Handle, "Description:long"], deeds: [[Hide, hidden]],
    also: [category]}
  brand: {beside: product, named: company, fields: [Brand name, "Website:url", "About:long"],
    also: [manufacturer]}
  order: {under: Sales, named: code, fields: [Order number, "Order date:date",
    "Customer note:long"], links: [customer, shipping rate], lines: product, deeds: [[Fulfill,
    fulfilled], [Refund, refunded], [Put on hold, on hold], [Mark as paid, paid]]}
  customer: {under: Sales, named: person, fields: [Name, "Email:email", "Phone:phone"],
    flags: [Accepts marketing], deeds: [[Block, blocked]], also: [shopper]}
  address: {in: customer, fields: [Label, Street, City, Postal code], flags: [Default]}
  discount: {under: Marketing, named: code, fields: [Code, "Value:number", "Ends on:date",
    "Usage limit:number"], choices: {Type: [Percentage, Fixed amount, Free shipping]},
    deeds: [[Activate, activated], [Expire, expired]], also: [coupon, promo code]}
  gift card: {under: Marketing, named: code, fields: [Card code, "Balance:money",
    "Recipient email:email"], deeds: [[Disable, disabled]]}
  shipping rate: {under: Settings, fields: [Rate name, "Price:money", "Delivery days:number"]}
property:
  property: {under: Portfolio, fields: [Property name, "Address:long", "Year built:number"],
    choices: {Type: [Residential, Commercial, Mixed use]}, links: [owner], deeds: [[Archive,
    archived]], also: [building]}
  unit: {in: property, named: code, fields: [Unit number, "Bedrooms:number", "Market rent:money"],
    flags: [Furnished], deeds: [[Mark as vacant, vacant], [List, listed]], also: [apartment]}
  inspection: {in: property, fields: [Title, "Date:date", "Findings:long"], deeds: [[Pass, passed],
    [Fail, failed]]}
  owner: {under: People, named: person, fields: [Name, "Email:email", "Management fee:number"],
    also: [landlord]}
  tenant: {under: People, named: person, fields: [Full name, "Email:email", "Phone:phone"],
    flags: [Has pets], deeds: [[Move in, moved in], [Move out, moved out]], also: [resident]}
  lease: {under: Leasing, named: code, fields: [Lease number, "Start date:date", "End date:date",
    "Rent:money", "Deposit:money"], links: [tenant, property], deeds: [[Sign, signed], [Renew,
    renewed], [Terminate, terminated]], also: [tenancy]}
  charge: {in: lease, fields: [Description, "Amount:money", "Due on:date"], deeds: [[Waive, waived],
    [Mark as paid, paid]]}
  application: {under: Leasing, named: person, fields: [Applicant name, "Monthly income:money",
    "Move-in date:date"], links: [property], deeds: [[Approve, approved], [Decline, declined]]}
  work order: {under: Maintenance, fields: [Summary, "Needed by:date", "Details:long"],
    choices: {Urgency: [Routine, Soon, Emergency]}, links: [property, contractor],
    deeds: [[Schedule, scheduled], [Complete, completed]], also: [repair]}
  contractor: {under: Maintenance, named: company, fields: [Business name, Trade, "Phone:phone"]}
  amenity: {beside: property, fields: [Name, "Monthly fee:money", "Description:long"]}
hotel:
  reservation: {under: Front desk, named: code, fields: [Confirmation number, "Arrival:date",
    "Departure:date", "Adults:number"], links: [guest, room], deeds: [[Check in, checked in],
    [Check out, checked out], [Mark as no-show, no-show]], also: [booking, stay]}
  guest: {under: Front desk, named: person, fields: [Guest name, "Email:email", Nationality,
    "Preferences:long"], flags: [VIP], also: [visitor]}
  room: {under: Property, named: code, fields: [Room number, "Floor:number", "Notes:long"],
    flags: [Accessible], links: [room type], deeds: [[Mark as clean, clean], [Block, blocked]]}
  room type: {beside: room, fields: [Name, "Sleeps:number", "Base rate:money"]}
  extra: {in: reservation, fields: [Description, "Quantity:number", "Price:money"], also: [add-on]}
  deposit: {in: reservation, named: code, fields: [Reference, "Amount:money", "Paid on:date"],
    deeds: [[Refund, refunded]]}
  rate plan: {under: Revenue, fields: [Plan name, "Nightly rate:money", "Minimum stay:number"],
    choices: {Meals: [Room only, Breakfast, Half board]}, flags: [Refundable], deeds: [[Activate,
    activated]]}
  season: {in: rate plan, fields: [Season name, "From:date", "Until:date"]}
  travel agent: {under: Revenue, named: company, fields: [Agency, "Commission:number",
    "Email:email"]}
  cleaning task: {under: Housekeeping, fields: [Task, "Date:date", Attendant], links: [room],
    deeds: [[Start, started], [Finish, finished]]}
  lost item: {under: Housekeeping, fields: [Item, "Found on:date", Found in],
    deeds: [[Mark as claimed, claimed]]}
restaurant:
  menu: {under: Kitchen, fields: [Menu name, Served from, Served until], deeds: [[Publish,
    published]]}
  dish: {in: menu, fields: [Dish name, "Price:money", "Calories:number", "Description:long"],
    choices: {Course: [Starter, Main, Dessert]}, flags: [Vegetarian, Gluten free],
    deeds: [[Mark as sold out, sold out]], also: [menu item]}
  recipe: {under: Kitchen, fields: [Name, "Portions:number", "Method:long"], lines: ingredient,
    deeds: [[Approve, approved]]}
  ingredient: {under: Stock, fields: [Name, Unit, "Cost:money", "Par level:number"],
    links: [allergen, supplier]}
  allergen: {beside: ingredient, fields: [Name, Symbol, "Warning text:long"]}
  supplier: {under: Stock, named: company, fields: [Name, "Phone:phone", "Minimum order:money"],
    also: [vendor]}
  supply order: {under: Stock, named: code, fields: [Order number, "Delivery date:date",
    "Notes:long"], links: [supplier], lines: ingredient, deeds: [[Send, sent], [Receive, received]]}
  booking: {under: Floor, named: person, fields: [Guest name, "Date:date", "Party size:number",
    "Phone:phone"], links: [table], deeds: [[Confirm, confirmed], [Seat, seated]],
    also: [reservation]}
  table: {under: Floor, named: code, fields: [Table number, "Seats:number", Area], flags: [Outdoor],
    deeds: [[Reserve, reserved]]}
  staff member: {under: Team, named: person, fields: [Name, "Mobile:phone", "Hourly wage:money"],
    choices: {Role: [Server, Cook, Host, Manager]}, also: [employee]}
  shift: {in: staff member, fields: [Shift name, "Date:date", "Hours:number"], deeds: [[Confirm,
    confirmed], [Swap, swapped]]}
fleet:
  vehicle: {under: Fleet, named: code, fields: [License plate, Make, Model, "Year:number",
    "Odometer:number"], choices: {Fuel: [Petrol, Diesel, Electric]}, links: [depot, vehicle class],
    deeds: [[Ground, grounded], [Retire, retired], [Mark as sold, sold]], also: [car]}
  vehicle class: {beside: vehicle, fields: [Class name, "Payload:number", "Seats:number"]}
  driver: {under: Fleet, named: person, fields: [Full name, License number, "License expiry:date",
    "Mobile:phone"], deeds: [[Suspend, suspended]], also: [operator]}
  trip: {under: Operations, fields: [Purpose, "Date:date", Origin, Destination, "Distance:number"],
    links: [vehicle, driver], deeds: [[Start, started], [Complete, completed]], also: [journey]}
  fuel entry: {in: vehicle, named: code, fields: [Receipt number, "Date:date", "Liters:number",
    "Total cost:money"], flags: [Full tank]}
  defect: {in: vehicle, fields: [Summary, "Reported on:date", "Details:long"], deeds: [[Resolve,
    resolved]], also: [fault]}
  fine: {in: driver, named: code, fields: [Notice number, "Amount:money", "Date:date"],
    deeds: [[Dispute, disputed], [Mark as paid, paid]], also: [penalty]}
  service job: {under: Maintenance, fields: [Title, "Due date:date", "Labor cost:money"],
    links: [vehicle, garage], lines: part, deeds: [[Schedule, scheduled], [Close, closed]]}
  part: {under: Maintenance, fields: [Part name, Part number, "Price:money"]}
  garage: {under: Maintenance, named: company, fields: [Name, "Phone:phone", "Address:long"],
    also: [workshop]}
  depot: {under: Settings, fields: [Name, City, "Parking spaces:number"]}
library:
  book: {under: Catalog, fields: [Title, ISBN, "Year:number", "Summary:long"],
    choices: {Format: [Hardback, Paperback, Audio]}, links: [author, genre], deeds: [[Withdraw,
    withdrawn]]}
  copy: {in: book, named: code, fields: [Barcode, Shelf mark, "Acquired on:date"],
    flags: [Reference only], deeds: [[Mark as lost, lost]]}
  author: {under: Catalog, named: person, fields: [Name, "Born:number", "Biography:long"],
    also: [writer]}
  genre: {beside: book, fields: [Name, Class number, "Scope note:long"], also: [subject]}
  patron: {named: person, fields: [Full name, Card number, "Email:email", "Expires:date"],
    choices: {Category: [Adult, Child, Student]}, links: [branch], deeds: [[Renew, renewed], [Block,
    blocked]], also: [borrower, member]}
  loan: {under: Circulation, named: code, fields: [Loan number, "Due date:date", Note],
    links: [patron, book], deeds: [[Return, returned], [Renew, renewed]]}
  hold: {under: Circulation, named: code, fields: [Request number, "Needed by:date", Note],
    links: [patron, book], deeds: [[Mark as ready, ready]], also: [reservation]}
  fine: {in: patron, fields: [Reason, "Amount:money", "Date:date"], deeds: [[Waive, waived],
    [Mark as paid, paid]]}
  suggestion: {under: Acquisitions, fields: [Title, Suggested by, "Estimated price:money"],
    deeds: [[Accept, accepted], [Reject, rejected]]}
  publisher: {under: Acquisitions, named: company, fields: [Name, Country, "Website:url"]}
  branch: {under: Administration, fields: [Branch name, "Phone:phone", "Opening hours:long"]}
publishing:
  post: {under: Content, fields: [Title, Slug, "Publish date:date", "Excerpt:long", "Body:long"],
    choices: {Visibility: [Public, Members, Private]}, flags: [Featured, Allow comments],
    links: [category, author], deeds: [[Publish, published], [Unpublish, unpublished],
    [Send for review, in review]], also: [article, story]}
  page: {under: Content, fields: [Page title, Path, Meta description, "Content:long"],
    flags: [Show in menu], deeds: [[Publish, published], [Archive, archived]]}
  category: {under: Content, fields: [Name, Slug, "Description:long"], also: [section]}
  tag: {beside: post, fields: [Tag name, Slug, Color], also: [keyword]}
  translation: {in: post, fields: [Translated title, Language, "Text:long"], deeds: [[Approve,
    approved]]}
  gallery: {under: Media, fields: [Gallery name, "Date:date", "Description:long"], also: [album]}
  photo: {in: gallery, fields: [Caption, Alt text, Credit], also: [picture]}
  author: {under: People, named: person, fields: [Display name, "Email:email", "Bio:long"],
    choices: {Role: [Contributor, Editor, Administrator]}, deeds: [[Suspend, suspended]],
    also: [writer]}
  subscriber: {under: People, named: person, fields: [Name, "Email:email", "Joined:date"],
    deeds: [[Unsubscribe, unsubscribed]], also: [reader]}
  menu: {under: Design, fields: [Menu name, Handle, "Depth:number"], choices: {Position: [Header,
    Footer, Sidebar]}}
  menu link: {in: menu, fields: [Link text, "URL:url", "Order:number"], flags: [Open in new window]}
  banner: {under: Design, fields: [Headline, "Target:url", "Ends:date"], deeds: [[Activate,
    activated]]}
email marketing:
  campaign: {fields: [Campaign name, Subject line, Preview text, "Send date:date"],
    links: [audience, template], deeds: [[Send, sent], [Schedule, scheduled], [Pause, paused]],
    also: [mailing, newsletter]}
  audience: {under: Contacts, fields: [List name, From name, "Reply-to:email"],
    flags: [Double opt-in], deeds: [[Archive, archived]], also: [mailing list]}
  contact: {under: Contacts, named: person, fields: [Name, "Email address:email", City],
    links: [audience], deeds: [[Unsubscribe, unsubscribed], [Confirm, confirmed]],
    also: [subscriber]}
  segment: {in: audience, fields: [Segment name, Condition, Value],
    choices: {Match: [All conditions, Any condition]}}
  custom field: {beside: contact, fields: [Field label, Merge tag, Default value],
    choices: {Type: [Text, Number, Date]}}
  automation: {fields: [Name, "Daily limit:number", "Description:long"],
    choices: {Trigger: [Signs up, Clicks a link, Birthday]}, deeds: [[Activate, activated], [Pause,
    paused]], also: [workflow, journey]}
  step: {in: automation, fields: [Step name, "Delay in days:number", "Message:long"]}
  template: {under: Content, fields: [Template name, "Width:number", "Body:long"], also: [layout]}
  signup form: {under: Content, fields: [Form name, Button text, "Thank-you page:url"],
    links: [audience], deeds: [[Publish, published]]}
  landing page: {under: Content, fields: [Title, "Address:url", Headline], deeds: [[Publish,
    published], [Unpublish, unpublished]]}
  sender: {under: Settings, named: person, fields: [Sender name, "Email:email",
    "Postal address:long"], deeds: [[Verify, verified]]}
nonprofit:
  donor: {under: Supporters, named: person, fields: [Full name, "Email:email", "Phone:phone",
    "Address:long"], flags: [Anonymous], deeds: [[Mark as lapsed, lapsed]], also: [supporter]}
  donation: {under: Fundraising, named: code, fields: [Receipt number, "Amount:money",
    "Date received:date"], choices: {Frequency: [One-time, Monthly, Yearly]}, links: [donor, fund],
    deeds: [[Acknowledge, acknowledged], [Refund, refunded]], also: [gift, contribution]}
  pledge: {in: donor, fields: [Purpose, "Amount:money", "Due by:date"], deeds: [[Fulfill,
    fulfilled], [Write off, written off]]}
  appeal: {under: Fundraising, fields: [Appeal name, "Goal:money", "End date:date", "Story:long"],
    links: [fund], deeds: [[Launch, launched], [Close, closed]], also: [campaign]}
  fund: {beside: donation, fields: [Fund name, Code, "Purpose:long"], flags: [Restricted]}
  grant: {under: Fundraising, fields: [Grant title, "Amount requested:money", "Deadline:date"],
    links: [funder], deeds: [[Submit, submitted], [Mark as awarded, awarded]]}
  funder: {under: Supporters, named: company, fields: [Organization, "Website:url", Focus area],
    also: [foundation]}
  volunteer: {under: Supporters, named: person, fields: [Name, "Email:email", "Skills:long"],
    flags: [Background checked], deeds: [[Approve, approved]], also: [helper]}
  program: {under: Impact, fields: [Program name, "Budget:money", "Start date:date"],
    deeds: [[Complete, completed]]}
  outcome: {in: program, fields: [Indicator, "Target:number", "Achieved:number"]}
  beneficiary: {under: Impact, named: person, fields: [Name, "Household size:number", "Needs:long"],
    links: [program], deeds: [[Enroll, enrolled]]}
law firm:
  matter: {fields: [Matter name, File number, "Opened on:date", "Description:long"],
    choices: {Billing: [Hourly, Flat fee, Contingency]}, links: [client, practice area],
    deeds: [[Close, closed], [Reopen, reopened], [Put on hold, on hold]], also: [case]}
  client: {under: Contacts, named: company, fields: [Client name, "Email:email", "Phone:phone"],
    flags: [Conflict checked], deeds: [[Archive, archived]]}
  court: {under: Contacts, fields: [Court name, Jurisdiction, "Address:long"]}
  hearing: {in: matter, fields: [Title, "Date:date", Judge], links: [court], deeds: [[Adjourn,
    adjourned]]}
  filing: {in: matter, fields: [Document title, "Deadline:date", "Pages:number"],
    flags: [Privileged], deeds: [[File, filed]]}
  witness: {in: matter, named: person, fields: [Name, "Phone:phone", "Statement:long"],
    flags: [Expert]}
  time entry: {under: Billing, fields: [Narrative, "Date:date", "Hours:number"],
    flags: [Non-billable], links: [matter, attorney], deeds: [[Approve, approved]]}
  bill: {under: Billing, named: code, fields: [Bill number, "Date:date", "Memo:long"],
    links: [client], lines: service, deeds: [[Issue, issued], [Mark as paid, paid]],
    also: [invoice]}
  retainer: {under: Billing, named: code, fields: [Reference, "Amount:money",
    "Minimum balance:money"], links: [client], deeds: [[Replenish, replenished]]}
  attorney: {under: Firm, named: person, fields: [Name, Bar number, "Hourly rate:money"],
    also: [lawyer]}
  service: {under: Firm, fields: [Service name, Code, "Rate:money"]}
  practice area: {beside: matter, fields: [Name, Lead partner, "Description:long"]}
gym:
  member: {under: People, named: person, fields: [Full name, "Email:email", "Join date:date",
    "Mobile:phone"], flags: [Waiver signed], links: [plan], deeds: [[Freeze, frozen], [Check in,
    checked in], [Reactivate, reactivated]], also: [client]}
  trainer: {under: People, named: person, fields: [Name, Specialty, "Session rate:money"],
    also: [coach]}
  class: {under: Schedule, fields: [Class name, "Date:date", "Spots:number"],
    choices: {Intensity: [Gentle, Moderate, Hard]}, links: [trainer, studio], deeds: [[Open,
    opened], [Mark as full, full]], also: [session]}
  booking: {in: class, named: person, fields: [Attendee, "Booked on:date", Note], deeds: [[Confirm,
    confirmed], [Mark as attended, attended]]}
  studio: {beside: class, fields: [Studio name, "Capacity:number", Floor], also: [room]}
  measurement: {in: member, fields: [Label, "Date:date", "Weight:number", "Body fat:number"]}
  plan: {under: Sales, fields: [Plan name, "Price:money", "Joining fee:money"],
    choices: {Billing period: [Weekly, Monthly, Yearly]}, deeds: [[Retire, retired]],
    also: [membership]}
  day pass: {under: Sales, named: code, fields: [Pass code, "Valid on:date", "Price:money"],
    deeds: [[Redeem, redeemed]]}
  workout: {under: Training, fields: [Workout name, "Minutes:number", "Notes:long"],
    lines: exercise, deeds: [[Share, shared]], also: [routine]}
  exercise: {under: Training, fields: [Name, Muscle group, "Instructions:long"]}
  locker: {named: code, fields: [Locker number, Area, "Monthly rent:money"], links: [member],
    deeds: [[Release, released]]}
manufacturing:
  work order: {under: Production, named: code, fields: [Order number, "Quantity:number",
    "Planned start:date"], choices: {Priority: [Normal, Rush]}, links: [part, work center],
    deeds: [[Release, released], [Start, started], [Finish, finished], [Put on hold, on hold]],
    also: [job]}
  operation: {in: work order, fields: [Operation name, "Setup minutes:number",
    "Run minutes:number"], deeds: [[Complete, completed]], also: [step]}
  part: {under: Engineering, fields: [Part name, Part number, "Standard cost:money"],
    choices: {Supply: [Make, Buy]}, deeds: [[Mark as obsolete, obsolete]], also: [component]}
  drawing: {in: part, named: code, fields: [Drawing number, Revision, Drawn by], deeds: [[Approve,
    approved]]}
  part family: {beside: part, fields: [Family name, Prefix, "Description:long"]}
  assembly: {under: Engineering, fields: [Assembly name, Version, "Effective from:date"],
    lines: part, deeds: [[Release, released]], also: [bill of materials]}
  change request: {under: Engineering, fields: [Title, "Needed by:date", "Justification:long"],
    links: [part], deeds: [[Approve, approved], [Implement, implemented]]}
  work center: {under: Plant, fields: [Name, "Hourly cost:money", "Daily capacity:number"],
    also: [cell]}
  machine: {under: Plant, fields: [Machine name, Serial number, "Installed:date"],
    links: [work center], deeds: [[Take offline, offline]]}
  downtime: {in: machine, fields: [Cause, "Date:date", "Minutes:number"], flags: [Planned]}
  inspection: {under: Quality, named: code, fields: [Report number, "Sample size:number",
    "Findings:long"], links: [work order], deeds: [[Pass, passed], [Fail, failed]]}
  defect: {under: Quality, fields: [Summary, "Quantity affected:number", "Root cause:long"],
    links: [part], deeds: [[Rework, reworked], [Scrap, scrapped]]}
monitoring:
  monitor: {fields: [Monitor name, "URL:url", "Interval:number", "Timeout:number"],
    choices: {Check type: [HTTP, Ping, Port]}, links: [service], deeds: [[Pause, paused], [Resume,
    resumed], [Mute, muted]], also: [check]}
  alert rule: {in: monitor, fields: [Rule name, "Threshold:number", "Message:long"],
    links: [channel], deeds: [[Enable, enabled], [Silence, silenced]]}
  incident: {under: Response, fields: [Title, "Started:date", "Impact:long"],
    choices: {Severity: [Minor, Major, Critical]}, links: [service, responder],
    deeds: [[Acknowledge, acknowledged], [Escalate, escalated], [Resolve, resolved]],
    also: [outage]}
  status update: {in: incident, fields: [Headline, "Date:date", "Message:long"],
    flags: [Notify subscribers], deeds: [[Publish, published]]}
  postmortem: {beside: incident, fields: [Title, "Review date:date", "Lessons learned:long"],
    deeds: [[Finalize, finalized]]}
  service: {fields: [Service name, Owner, "Uptime target:number"], also: [component]}
  runbook: {in: service, fields: [Title, "Last tested:date", "Steps:long"]}
  rotation: {under: Response, fields: [Rotation name, "Starts:date", "Shift length:number"],
    links: [responder], also: [on-call schedule]}
  maintenance window: {under: Response, fields: [Summary, "Start:date", "End:date"],
    links: [service], deeds: [[Start, started], [Complete, completed]]}
  responder: {under: Configure, named: person, fields: [Name, "Email:email", "Pager number:phone"]}
  channel: {under: Configure, fields: [Channel name, Destination, "Retries:number"],
    choices: {Type: [Email, SMS, Webhook]}, deeds: [[Test, tested], [Disable, disabled]]}
software testing:
  product: {fields: [Product name, Key, "Description:long"], deeds: [[Archive, archived]],
    also: [application]}
  requirement: {in: product, fields: [Title, Reference, "Acceptance criteria:long"],
    deeds: [[Approve, approved]], also: [story]}
  version: {in: product, named: code, fields: [Version number, "Ship date:date", "Highlights:long"],
    deeds: [[Freeze, frozen], [Ship, shipped]]}
  test case: {under: Design, fields: [Title, "Estimate:number", "Preconditions:long"],
    choices: {Type: [Functional, Regression, Smoke]}, flags: [Automated], links: [suite],
    deeds: [[Approve, approved], [Deprecate, deprecated]], also: [scenario]}
  step: {in: test case, fields: [Action, Test data, "Expected result:long"]}
  suite: {beside: test case, fields: [Suite name, Owner, "Description:long"], also: [folder]}
  test plan: {under: Design, fields: [Plan name, "Start:date", "Scope:long"], links: [product],
    lines: test case, deeds: [[Activate, activated]]}
  test run: {under: Execution, fields: [Run name, Build, "Due date:date"], links: [test plan,
    environment], deeds: [[Start, started], [Abort, aborted], [Complete, completed]], also: [cycle]}
  bug: {under: Execution, fields: [Summary, Found in, "Steps to reproduce:long"],
    choices: {Severity: [Trivial, Minor, Major, Blocker]}, links: [tester], deeds: [[Confirm,
    confirmed], [Mark as fixed, fixed], [Reopen, reopened]], also: [defect]}
  environment: {under: Administration, fields: [Name, "Base URL:url", Browser], deeds: [[Lock,
    locked]]}
  tester: {under: Administration, named: person, fields: [Name, "Email:email", Team],
    deeds: [[Deactivate, deactivated]]}
insurance:
  policy: {under: Underwriting, named: code, fields: [Policy number, "Effective date:date",
    "Expiry date:date", "Premium:money"], choices: {Line: [Home, Auto, Travel, Life]},
    links: [policyholder, broker], deeds: [[Bind, bound], [Renew, renewed], [Lapse, lapsed]],
    also: [contract]}
  quote: {under: Underwriting, named: code, fields: [Quote number, "Sum insured:money",
    "Valid until:date"], links: [policyholder], lines: coverage, deeds: [[Refer, referred], [Accept,
    accepted]], also: [proposal]}
  endorsement: {in: policy, fields: [Change summary, "Effective:date", "Extra premium:money"],
    deeds: [[Issue, issued]]}
  beneficiary: {in: policy, named: person, fields: [Full name, "Share:number", Relationship]}
  policyholder: {under: Parties, named: person, fields: [Name, "Date of birth:date", "Email:email",
    Occupation], also: [insured, customer]}
  broker: {under: Parties, named: company, fields: [Firm name, License number, "Commission:number"],
    deeds: [[Suspend, suspended]], also: [agency]}
  adjuster: {under: Parties, named: person, fields: [Name, Region, "Authority limit:money"],
    also: [assessor]}
  claim: {named: code, fields: [Claim number, "Date of loss:date", "Reserve:money",
    "What happened:long"], links: [policy, adjuster], deeds: [[Approve, approved], [Deny, denied],
    [Settle, settled]]}
  payout: {in: claim, named: person, fields: [Payee, "Amount:money", "Date:date"],
    deeds: [[Authorize, authorized]]}
  loss type: {beside: claim, fields: [Name, Code, "Guidance:long"]}
  coverage: {under: Setup, fields: [Coverage name, "Limit:money", "Deductible:money"],
    flags: [Optional]}
personal finance:
  wallet: {under: Money, fields: [Wallet name, "Starting balance:money", Institution],
    choices: {Kind: [Cash, Current account, Card]}, deeds: [[Close, closed], [Hide, hidden]],
    also: [account]}
  transaction: {under: Money, fields: [Description, "Amount:money", "Date:date", Memo],
    choices: {Type: [Expense, Income]}, links: [wallet, category], deeds: [[Mark as reviewed,
    reviewed], [Flag, flagged]], also: [entry]}
  category: {beside: transaction, fields: [Name, "Monthly limit:money", Color]}
  statement: {in: wallet, fields: [Period, "Closing date:date", "Closing balance:money"],
    deeds: [[Reconcile, reconciled]]}
  bill: {under: Planning, fields: [Bill name, "Amount:money", "Next due:date"],
    choices: {Repeats: [Weekly, Monthly, Yearly]}, flags: [Autopay], deeds: [[Mark as paid, paid],
    [Skip, skipped]]}
  savings goal: {under: Planning, fields: [Goal name, "Target amount:money", "Target date:date"],
    deeds: [[Pause, paused], [Mark as reached, reached]], also: [pot]}
  contribution: {in: savings goal, fields: [Note, "Amount:money", "Date:date"]}
  debt: {under: Planning, named: company, fields: [Lender, "Balance:money", "Interest rate:number"],
    deeds: [[Pay off, paid off]], also: [loan]}
  portfolio: {under: Wealth, fields: [Name, Broker, "Opened:date"]}
  holding: {in: portfolio, named: code, fields: [Symbol, "Shares:number", "Purchase price:money"],
    deeds: [[Sell, sold]], also: [position]}
  asset: {under: Wealth, fields: [Asset name, "Value:money", "Valued on:date"]}
procurement:
  requisition: {under: Purchasing, fields: [Title, "Needed by:date", "Justification:long"],
    links: [cost center], lines: catalog item, deeds: [[Submit, submitted], [Approve, approved],
    [Reject, rejected]], also: [purchase request]}
  purchase order: {under: Purchasing, named: code, fields: [PO number, "Order date:date",
    "Deliver to:long"], links: [vendor], lines: catalog item, deeds: [[Issue, issued], [Close,
    closed]], also: [order]}
  delivery: {in: purchase order, named: code, fields: [Delivery note, "Received on:date",
    "Packages:number"], deeds: [[Accept, accepted]]}
  vendor: {under: Sourcing, named: company, fields: [Legal name, Tax ID, "Email:email",
    "Website:url"], choices: {Risk: [Low, Medium, High]}, flags: [Preferred], deeds: [[Approve,
    approved], [Block, blocked]], also: [supplier]}
  certificate: {in: vendor, fields: [Certificate name, Issuer, "Expires:date"], deeds: [[Verify,
    verified]]}
  tender: {under: Sourcing, fields: [Title, "Closing date:date", "Specification:long"],
    deeds: [[Publish, published], [Award, awarded]], also: [RFQ]}
  bid: {in: tender, named: code, fields: [Bid reference, "Total:money", "Lead time:number"],
    links: [vendor], deeds: [[Shortlist, shortlisted]]}
  contract: {under: Sourcing, fields: [Contract title, "Value:money", "End date:date"],
    flags: [Auto-renews], links: [vendor], deeds: [[Sign, signed], [Terminate, terminated]],
    also: [agreement]}
  catalog item: {fields: [Item name, "Unit price:money", Unit], links: [commodity]}
  commodity: {beside: catalog item, fields: [Name, Code, Buyer]}
  cost center: {under: Finance, fields: [Name, Code, "Annual budget:money"], deeds: [[Freeze,
    frozen]]}
  expense claim: {under: Finance, fields: [Purpose, "Total:money", "Date:date"],
    links: [cost center], deeds: [[Approve, approved], [Reimburse, reimbursed]]}
field service:
  job: {under: Dispatch, fields: [Job title, "Scheduled for:date", "Instructions:long"],
    choices: {Priority: [Standard, Same day, Emergency]}, links: [customer, technician],
    deeds: [[Dispatch, dispatched], [Start, started], [Complete, completed]], also: [work order,
    callout]}
  visit: {in: job, fields: [Summary, "Date:date", "Hours on site:number"], deeds: [[Sign off,
    signed off]]}
  checklist item: {in: job, fields: [Description, "Order:number", Hint], deeds: [[Mark as done,
    done]]}
  job type: {beside: job, fields: [Name, "Default duration:number", Color]}
  customer: {named: person, fields: [Name, "Phone:phone", "Email:email", "Service address:long"],
    links: [zone], deeds: [[Archive, archived]], also: [client]}
  appliance: {in: customer, fields: [Model, Serial number, "Warranty ends:date"], also: [unit]}
  technician: {under: Dispatch, named: person, fields: [Full name, "Mobile:phone", Skills],
    flags: [On call], links: [zone], also: [engineer]}
  quote: {under: Sales, named: code, fields: [Quote number, "Expires:date", "Message:long"],
    links: [customer], lines: material, deeds: [[Send, sent], [Mark as accepted, accepted]],
    also: [estimate]}
  service plan: {under: Sales, fields: [Plan name, "Yearly price:money", "Visits per year:number"],
    links: [customer], deeds: [[Renew, renewed]]}
  material: {under: Settings, fields: [Name, "Cost:money", "Markup:number"], also: [part]}
  zone: {under: Settings, fields: [Zone name, Postal codes, "Travel fee:money"],
    also: [service area]}
construction:
  project: {fields: [Project name, "Site address:long", "Contract value:money", "Start date:date"],
    choices: {Sector: [Residential, Commercial, Civil]}, deeds: [[Award, awarded], [Hand over,
    handed over]], also: [job, site]}
  daily log: {in: project, fields: [Summary, "Date:date", "Workers on site:number"],
    choices: {Weather: [Clear, Rain, Snow]}, deeds: [[Sign, signed]], also: [site diary]}
  snag: {in: project, fields: [Description, Location, "Fix by:date"], links: [subcontractor],
    deeds: [[Mark as fixed, fixed]], also: [punch item]}
  drawing: {under: Documents, named: code, fields: [Sheet number, Title, Revision], links: [project,
    discipline], deeds: [[Issue, issued], [Supersede, superseded]], also: [plan]}
  discipline: {beside: drawing, fields: [Name, Prefix, Lead]}
  permit: {under: Documents, named: code, fields: [Permit number, Authority, "Expires:date"],
    links: [project], deeds: [[Mark as granted, granted]]}
  change order: {under: Costs, fields: [Title, "Extra days:number", "Reason:long"],
    links: [project], lines: cost code, deeds: [[Approve, approved], [Reject, rejected]],
    also: [variation]}
  cost code: {under: Costs, fields: [Name, Code, "Unit rate:money"]}
  subcontractor: {under: Resources, named: company, fields: [Company, Trade,
    "Insurance expiry:date"], deeds: [[Prequalify, prequalified]]}
  worker: {in: subcontractor, named: person, fields: [Name, Badge number, "Phone:phone"],
    deeds: [[Induct, inducted]]}
  machine: {under: Resources, fields: [Name, "Day rate:money", "Next service:date"],
    links: [project], deeds: [[Return, returned]]}
farm:
  field: {under: Land, fields: [Field name, "Area:number", "Notes:long"], choices: {Soil: [Clay,
    Loam, Sand]}, flags: [Irrigated], deeds: [[Mark as fallow, fallow]], also: [plot, paddock]}
  planting: {in: field, fields: [Name, "Sown on:date", "Seed rate:number"], links: [crop],
    deeds: [[Harvest, harvested]]}
  soil test: {in: field, named: code, fields: [Sample number, "Date:date", "Acidity:number"]}
  crop: {under: Land, fields: [Crop name, Variety, "Days to maturity:number"], flags: [Organic]}
  animal: {under: Livestock, named: code, fields: [Tag number, "Born:date", "Weight:number"],
    choices: {Sex: [Female, Male]}, links: [herd, breed], deeds: [[Wean, weaned], [Mark as sold,
    sold]]}
  treatment: {in: animal, fields: [Medicine, "Date:date", "Withdrawal days:number"],
    deeds: [[Complete, completed]]}
  breed: {beside: animal, fields: [Breed name, Species, "Traits:long"]}
  herd: {under: Livestock, fields: [Herd name, "Head count:number", Purpose], links: [field],
    also: [flock]}
  chore: {fields: [Task, "Due:date", "Details:long"], deeds: [[Mark as done, done]], also: [job]}
  buyer: {under: Market, named: company, fields: [Name, "Phone:phone", "Email:email"],
    also: [customer]}
  sale: {under: Market, named: code, fields: [Docket number, "Date:date", "Notes:long"],
    links: [buyer], lines: crop, deeds: [[Deliver, delivered], [Mark as paid, paid]]}
freight:
  shipment: {under: Operations, named: code, fields: [Tracking number, "Pickup date:date", Origin,
    Destination], choices: {Mode: [Road, Sea, Air, Rail]}, links: [shipper, carrier], deeds: [[Book,
    booked], [Dispatch, dispatched], [Mark as delivered, delivered]], also: [consignment, load]}
  parcel: {in: shipment, named: code, fields: [Label number, "Weight:number", Contents],
    flags: [Fragile, Hazardous], also: [package]}
  customs entry: {in: shipment, named: code, fields: [Entry number, "Declared value:money",
    Tariff code], deeds: [[Clear, cleared]]}
  package type: {beside: shipment, fields: [Name, "Length:number", "Width:number", "Height:number"]}
  route: {under: Operations, fields: [Route name, "Date:date", "Distance:number"], links: [hub],
    deeds: [[Optimize, optimized], [Lock, locked]], also: [run]}
  stop: {in: route, fields: [Address, "Sequence:number", Time window], deeds: [[Skip, skipped],
    [Complete, completed]]}
  shipper: {under: Partners, named: company, fields: [Company name, Account number, "Email:email"],
    deeds: [[Put on hold, on hold]], also: [customer]}
  carrier: {under: Partners, named: company, fields: [Carrier name, Code, "Tracking page:url"],
    deeds: [[Deactivate, deactivated]], also: [haulier]}
  damage claim: {under: Finance, fields: [Subject, "Amount:money", "Details:long"],
    links: [shipment], deeds: [[Settle, settled], [Reject, rejected]]}
  tariff: {under: Finance, fields: [Name, "Price per kg:money", "Valid until:date"],
    links: [carrier], also: [rate card]}
  hub: {under: Network, fields: [Hub name, City, "Docks:number"], also: [terminal]}
it assets:
  device: {under: Assets, named: code, fields: [Asset tag, Serial number, "Purchase date:date",
    "Cost:money"], choices: {Condition: [New, Good, Worn]}, links: [model, user],
    deeds: [[Check out, checked out], [Retire, retired], [Mark as lost, lost]], also: [asset]}
  model: {beside: device, fields: [Model name, Manufacturer, "Lifespan in months:number"]}
  repair: {in: device, fields: [Problem, "Sent on:date", "Cost:money"], flags: [Under warranty],
    deeds: [[Complete, completed]]}
  license: {under: Assets, fields: [Software name, "Seats:number", "Renewal date:date"],
    links: [vendor], deeds: [[Renew, renewed]], also: [subscription]}
  seat: {in: license, fields: [Assigned to, "Assigned on:date", Note], deeds: [[Revoke, revoked]]}
  consumable: {under: Assets, fields: [Name, "Quantity:number", "Minimum quantity:number"],
    deeds: [[Reorder, reordered]]}
  user: {under: Directory, named: person, fields: [Display name, Username, "Email:email"],
    flags: [Administrator], links: [group], deeds: [[Lock, locked], [Unlock, unlocked], [Disable,
    disabled]], also: [account]}
  group: {under: Directory, fields: [Group name, "Email alias:email", "Description:long"],
    also: [role]}
  access request: {under: Service desk, fields: [Summary, "Needed until:date", "Reason:long"],
    links: [user], deeds: [[Grant, granted], [Deny, denied]]}
  change: {under: Service desk, fields: [Title, "Planned date:date", "Rollback plan:long"],
    choices: {Risk: [Low, Medium, High]}, deeds: [[Approve, approved], [Roll back, rolled back]]}
  vendor: {under: Settings, named: company, fields: [Name, "Support phone:phone", "Portal:url"]}
community:
  forum: {under: Discussions, fields: [Forum name, "Position:number", "Description:long"],
    choices: {Who can post: [Everyone, Members, Staff]}, deeds: [[Archive, archived]],
    also: [board]}
  topic: {in: forum, fields: [Title, "Link:url", "Message:long"], deeds: [[Pin, pinned], [Lock,
    locked], [Mark as solved, solved]], also: [thread]}
  poll: {under: Discussions, fields: [Question, "Closes on:date", "Options:long"],
    flags: [Multiple choice], deeds: [[Close, closed]]}
  idea: {under: Discussions, fields: [Title, "Votes needed:number", "Details:long"], links: [tag],
    deeds: [[Mark as planned, planned], [Decline, declined]], also: [suggestion]}
  tag: {beside: idea, fields: [Name, Color, Description]}
  member: {under: People, named: person, fields: [Name, "Email:email", Location, "About:long"],
    links: [rank], deeds: [[Approve, approved], [Ban, banned], [Mute, muted]], also: [user]}
  warning: {in: member, fields: [Reason, "Points:number", "Expires:date"], deeds: [[Revoke,
    revoked]]}
  club: {under: People, fields: [Club name, "Homepage:url", "Purpose:long"], flags: [Invite only],
    deeds: [[Join, joined], [Feature, featured]], also: [group]}
  meetup: {in: club, fields: [Title, "Date:date", Venue], deeds: [[Announce, announced]]}
  report: {under: Moderation, fields: [Subject, "Reported link:url", "Explanation:long"],
    links: [member], deeds: [[Dismiss, dismissed], [Uphold, upheld]], also: [flag]}
  rank: {under: Moderation, fields: [Rank name, "Minimum posts:number", Color], also: [level]}
travel agency:
  booking: {under: Sales, named: code, fields: [Booking reference, "Departure:date",
    "Total price:money"], links: [client, tour], lines: excursion, deeds: [[Confirm, confirmed],
    [Mark as paid, paid]], also: [reservation]}
  traveler: {in: booking, named: person, fields: [Name as on passport, "Date of birth:date",
    Nationality], choices: {Meal: [Standard, Vegetarian, Child]}, also: [passenger]}
  flight: {in: booking, named: code, fields: [Flight number, From, To, "Date:date"],
    deeds: [[Ticket, ticketed]]}
  enquiry: {under: Sales, fields: [Subject, "Budget:money", "Wishes:long"], links: [client],
    deeds: [[Mark as quoted, quoted], [Close, closed]], also: [lead]}
  client: {under: Sales, named: person, fields: [Full name, "Email:email", Loyalty number],
    also: [customer]}
  tour: {under: Products, fields: [Tour name, "Nights:number", "Price from:money",
    "Highlights:long"], choices: {Pace: [Relaxed, Active, Strenuous]}, links: [destination, guide],
    deeds: [[Publish, published], [Mark as sold out, sold out]], also: [package, trip]}
  departure: {in: tour, named: code, fields: [Departure code, "Date:date", "Places:number"],
    deeds: [[Guarantee, guaranteed]]}
  destination: {beside: tour, fields: [Name, Country, Best season]}
  excursion: {under: Products, fields: [Name, "Hours:number", "Price:money"], also: [activity]}
  hotel: {under: Suppliers, named: company, fields: [Hotel name, "Stars:number",
    "Reservations email:email"]}
  guide: {under: Suppliers, named: person, fields: [Name, Languages, "Day rate:money"]}
laboratory:
  sample: {under: Bench, named: code, fields: [Sample ID, "Collected:date", "Volume:number",
    "Notes:long"], choices: {Matrix: [Water, Soil, Tissue]}, links: [study, freezer],
    deeds: [[Receive, received], [Reject, rejected], [Release, released]], also: [specimen]}
  result: {in: sample, fields: [Analyte, "Value:number", Unit], flags: [Out of range],
    deeds: [[Validate, validated]]}
  sample type: {beside: sample, fields: [Name, Container, "Holding days:number"]}
  study: {under: Research, fields: [Study title, "Start date:date", "Aim:long"],
    links: [researcher], deeds: [[Approve, approved], [Conclude, concluded]], also: [project]}
  experiment: {in: study, fields: [Title, "Date:date", "Observations:long"], links: [protocol],
    deeds: [[Sign, signed], [Witness, witnessed]]}
  protocol: {under: Research, fields: [Protocol name, Version, "Procedure:long"], lines: reagent,
    deeds: [[Publish, published], [Retire, retired]], also: [method]}
  researcher: {under: Research, named: person, fields: [Name, "Email:email", Institute],
    also: [scientist]}
  instrument: {under: Resources, fields: [Name, Serial number, "Next service:date"],
    deeds: [[Reserve, reserved], [Take offline, offline]]}
  calibration: {in: instrument, named: code, fields: [Certificate number, "Date:date",
    "Deviation:number"], deeds: [[Pass, passed]]}
  reagent: {under: Resources, fields: [Name, Lot number, "Expiry:date"], flags: [Hazardous],
    deeds: [[Mark as opened, opened]], also: [chemical]}
  freezer: {under: Resources, fields: [Label, "Temperature:number", Room]}
compliance:
  risk: {under: Registers, fields: [Risk title, "Score:number", "Review date:date",
    "Description:long"], choices: {Treatment: [Accept, Reduce, Transfer, Avoid]}, links: [owner,
    risk category], deeds: [[Assess, assessed], [Close, closed]], also: [threat]}
  risk category: {beside: risk, fields: [Name, "Tolerance:number", "Definition:long"]}
  control: {under: Registers, fields: [Control name, Reference, "Objective:long"],
    choices: {Frequency: [Monthly, Quarterly, Yearly]}, links: [framework],
    deeds: [[Mark as effective, effective]], also: [safeguard]}
  evidence: {in: control, fields: [Title, "Link:url", "Collected on:date"], plural: evidence,
    deeds: [[Accept, accepted]]}
  policy: {under: Governance, fields: [Policy title, Version, "Effective date:date", "Text:long"],
    links: [owner], deeds: [[Approve, approved], [Publish, published], [Retire, retired]]}
  exception: {in: policy, fields: [Summary, "Expires:date", "Rationale:long"], deeds: [[Grant,
    granted], [Revoke, revoked]], also: [waiver]}
  audit: {under: Assurance, fields: [Audit name, "Start date:date", Auditor], links: [framework],
    deeds: [[Begin, in progress], [Finalize, finalized]], also: [assessment]}
  finding: {in: audit, fields: [Title, "Due date:date", "Recommendation:long"], deeds: [[Remediate,
    remediated]]}
  third party: {under: Assurance, named: company, fields: [Company, Service provided,
    "Next review:date"], deeds: [[Approve, approved]], also: [vendor]}
  framework: {under: Governance, fields: [Name, Edition, "Scope:long"], also: [standard]}
  owner: {under: Governance, named: person, fields: [Name, "Email:email", Business unit]}
