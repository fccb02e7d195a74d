# Icons that have a conventional picture. A label counts if, without its filler, it is the name
# or one of `also`.
filler: [a, the, this, our, your, my, us, "on", to, go, open, show, view, visit, toggle, follow,
  icon, button, link, logo, image, site, main]
icons:
  Search: {also: [submit search, search submit, find], does: search the site}
  Menu: {also: [navigation, navigation menu, hamburger, nav], does: open the site's menu}
  # No "Home": a site gives that name to its logo as often as to a house.
  Cart: {also: [shopping cart, basket, shopping basket, bag, shopping bag], does: see the shopping cart}
  Account: {also: [profile, user, user account, user menu], does: go to your account}
  Settings: {also: [preferences], does: open the site's settings}
  Notifications: {does: see the site's notifications}
  Help: {does: get help with the site}
  Wishlist: {also: [wish list, favourites, favorites]}
  Next: {also: [next page, next slide]}
  Previous: {also: [prev, previous page, previous slide]}
  Up: {}
  Top: {also: [back top, scroll top], does: jump to the top of the page}
  Close: {also: [dismiss, close dialog]}
  Print: {also: [print page], does: print the page}
  Share: {also: [share page]}
  Download: {}
  Copy: {also: [copy clipboard, copy code]}
  Edit: {also: [edit page]}
  Delete: {}
  Filter: {also: [filters]}
  Play: {also: [play video]}
  Pause: {}
  Zoom in: {}
  Zoom out: {}
  Language: {also: [change language, select language], does: change the site's language}
  Email: {also: [e mail, mail]}
  RSS: {also: [rss feed, feed], does: get the site's RSS feed}
  Facebook: {also: [share facebook]}
  Instagram: {}
  Twitter: {also: [share twitter]}
  YouTube: {}
  LinkedIn: {also: [share linkedin]}
  Pinterest: {}
  GitHub: {also: [github repository]}
