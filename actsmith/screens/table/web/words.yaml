# The words of the page around a table.
link: [Home, Dashboard, Explore, Reports, Insights, Library, Community, Pricing, Docs, Support, Account, Sign out]
section: [Overview, Inbox, Activity, Saved views, Records, Calendar, People, Files, Integrations, Billing, Archive, Settings]
button: [Filter, Sort, Share, Print, Refresh, Import, Export, Download, Add new]
note:
  - "[Last updated|Published|Revised|Figures as of] {date}"
  - "[Compiled|Prepared|Maintained|Shared] by {person}"
  - "These figures are [provisional|unaudited|rounded] and may [change|be revised]."
footer:
  - "[Questions|Corrections|Comments] go to {person}."
  - "[Retrieved|Exported|Checked] on {date}"
  - "Source: [internal records|annual return|field reports|survey responses]"
