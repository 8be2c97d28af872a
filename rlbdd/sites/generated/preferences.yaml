# Things that a user changes once, for the account or the whole application: where each is found,
# the names its page goes by, and its fields.
# The wording is model-written and follows no one application.
profile: {under: user, page: [Profile, My profile, Edit profile, Personal details],
  fields: [Display name, Job title, "Phone:phone", "Website:url", Location, "Bio:long"]}
account: {under: user, page: [Account, Account settings, My account, Login details],
  fields: [Username, "Email address:email", Full name, "Recovery email:email"]}
signature: {under: user, page: [Signature, Email signature, Mail preferences], fields: [Sender name,
  Closing line, "Signature text:long"]}
notification setup: {under: user, page: [Notifications, Notification settings, Alerts],
  fields: ["Notification email:email", "Mobile number:phone", Digest time, "Reminder days:number"]}
locale: {under: user, page: [Language and region, Preferences, Regional settings],
  fields: [Language, Time zone, Date format, First day of week]}
display: {under: user, page: [Appearance, Display, Interface, View options],
  fields: ["Rows per page:number", "Font size:number", Start page, Accent color]}
status: {under: user, page: [Status, Set status, Presence], fields: [Status message,
  "Clear after:date", Working from]}
auto-reply: {under: user, page: [Out of office, Automatic replies, Away message], fields: [Subject,
  "First day:date", "Last day:date", "Message:long"]}
schedule: {under: user, page: [Working hours, Availability, My schedule], fields: [Start time,
  End time, "Hours per week:number", "Break length:number"]}
home address: {under: user, page: [Address, My address, Contact details], fields: [Street, City,
  Postal code, Region, Country]}
emergency contact: {under: user, page: [Emergency contact, Next of kin, Personal information],
  fields: [Contact name, Relationship, "Contact phone:phone"]}
payout account: {under: user, page: [Payouts, Bank details, Getting paid], fields: [Account holder,
  Bank name, Account number, "Minimum payout:money"]}
public page: {under: user, page: [Public profile, Social links, About me], fields: [Headline,
  "Blog:url", "Portfolio:url", Pronouns, "Introduction:long"]}
company: {under: settings, page: [Company, Company information, Organization, Business profile],
  fields: [Company name, Legal name, Registration number, "Phone:phone", "Website:url",
  "Address:long"]}
site: {under: settings, page: [General, General settings, Site settings, Basics],
  fields: [Site name, Tagline, "Site URL:url", "Contact email:email", "Description:long"]}
workspace: {under: settings, page: [Workspace, General, Team settings], fields: [Workspace name,
  Short name, Allowed domain, "Welcome message:long"]}
billing contact: {under: settings, page: [Billing, Billing details, Plan and billing],
  fields: [Billing name, "Billing email:email", Tax ID, Purchase order number,
  "Billing address:long"]}
password policy: {under: settings, page: [Security, Password policy, Authentication],
  fields: ["Minimum length:number", "Expiry days:number", "Failed attempts allowed:number",
  "Lockout minutes:number"]}
session policy: {under: settings, page: [Sessions, Sign-in, Access control],
  fields: ["Idle timeout:number", "Maximum sessions:number", "Remember me days:number",
  "Login notice:long"]}
mail server: {under: settings, page: [Email, Outgoing mail, SMTP, Mail delivery], fields: [Host,
  "Port:number", From name, "From address:email", "Reply-to address:email"]}
brand: {under: settings, page: [Branding, Look and feel, Theme, Customization], fields: [Brand name,
  Primary color, "Logo URL:url", Footer text]}
region: {under: settings, page: [Localization, Region, Date and time], fields: [Default time zone,
  Default language, Country, Number format]}
currency: {under: settings, page: [Currency, Money, Financial settings], fields: [Currency code,
  Symbol, "Decimal places:number", Thousands separator]}
tax setup: {under: settings, page: [Tax, Tax settings, VAT], fields: [Tax label,
  "Default rate:number", Tax number, "Registered since:date"]}
numbering: {under: settings, page: [Numbering, Document numbers, Reference formats],
  fields: [Prefix, "Next number:number", Suffix, "Number of digits:number"]}
fiscal year: {under: settings, page: [Fiscal year, Accounting, Financial period],
  fields: [Year label, "Start date:date", "End date:date", "Lock date:date"]}
retention policy: {under: settings, page: [Data retention, Privacy, Data management],
  fields: ["Retention days:number", "Privacy contact:email", "Policy URL:url", "Consent text:long"]}
backup plan: {under: settings, page: [Backups, Backup and restore, Maintenance],
  fields: [Backup folder, "Copies to keep:number", Run at, "Report to:email"]}
upload limit: {under: settings, page: [Uploads, Storage, Files],
  fields: ["Maximum file size:number", Allowed file types, "Quota per user:number"]}
single sign-on: {under: settings, page: [Single sign-on, SSO, Identity provider],
  fields: [Provider name, "Sign-in URL:url", Client ID, Button label]}
banner: {under: settings, page: [Announcement, Site banner, Notices], fields: [Banner title,
  "Show until:date", "Link:url", "Banner text:long"]}
support desk: {under: settings, page: [Support, Help options, Contact information],
  fields: ["Support email:email", "Support phone:phone", "Help center URL:url", Opening hours]}
approval policy: {under: settings, page: [Approvals, Workflow, Approval rules],
  fields: ["Approval threshold:money", "Approvers required:number", "Escalate after days:number"]}
