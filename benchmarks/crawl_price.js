fetch(location.pathname.replace(".html", ".txt"))
  .then((response) => response.text())
  .then((price) => document.body.append(price));
