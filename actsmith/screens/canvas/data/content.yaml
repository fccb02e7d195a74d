step:
  - "[Check|Send|Review|Approve|Update|Create|Sign|Verify|Archive|Load|Pack|Log|Test|Scan|Merge] [order|invoice|claim|report|ticket|draft|stock|form|quote|record|parcel|batch|request|sample]"
question: ["[Valid|In stock|Paid|Approved|Urgent|Complete|On time|Signed|Retry|Member|Over limit|Passed]?"]
terminal: [Start, End, Begin, Finish, Stop, Entry, Exit]
store: ["[Orders|Users|Audit|Sales|Stock|Events] [DB|store|log]"]
note:
  - "[Call|Email|Ask|Pay|Invite|Thank] [supplier|landlord|printer|bank|auditor|agency|client]"
  - "[Fix|Plan|Test|Book|Price|Launch|Hire for|Sketch] [login|demo|venue|survey|pilot|launch|website|retreat]"
area: [To do, Doing, Done, Backlog, Later, Keep, Discard, Ideas, Parking lot, Approved, Next week, Risks, Shortlist]
measure: [Revenue, Visitors, Orders, Rainfall, Output, Sign-ups, Tickets closed, Energy use, Downloads, Returns]
