for (const list of document.querySelectorAll("dl[data-source]")) {
  fetch(list.dataset.source)
    .then((response) => response.json())
    .then((facts) => {
      for (const [label, value] of facts) {
        list.appendChild(document.createElement("dt")).textContent = label;
        list.appendChild(document.createElement("dd")).textContent = value;
      }
    });
}

for (const link of document.querySelectorAll("header nav a")) {
  if (link.pathname === location.pathname) link.setAttribute("aria-current", "page");
}
