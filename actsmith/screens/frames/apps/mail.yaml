nouns: [the mail client]
names: [Mail, Postbox, Courier]
menus: [File, Edit, View, Message, Tools, Help]
layouts: [toolbar]
groups: [File, Editing, Account]
panels:
  - {side: left, chance: 1, titles: [Mailboxes], icon: email, rows: [Inbox, Starred, Sent, Drafts, Junk, Deleted]}
status: ["{count} unread"]
