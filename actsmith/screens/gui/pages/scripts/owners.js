// Gives each of several alike controls the heading of the card or row that it alone is in.
// `runs` are all visible stretches of text, in reading order.
(controls, runs, { closest, holds, parentOf }) => {
  const [TALLEST, MOST_CHARACTERS] = [600, 400];
  const isHeading = (element) => element.matches("h1, h2, h3, h4, h5, h6, [role=heading]");

  function cardOf(control, likes) {
    let card = control.element;
    const holdsAnother = (outer) => likes.some((like) => like !== control && holds(outer, like.element));
    while (parentOf(card) && !holdsAnother(parentOf(card))) card = parentOf(card);
    return card;
  }

  function titleOf(card, control) {
    if (card.getBoundingClientRect().height > TALLEST) return null;
    const own = runs.filter((run) => run !== control && holds(card, run.nodes[0]));
    if (own.reduce((sum, run) => sum + run.text.length, 0) > MOST_CHARACTERS) return null;
    const named = (fits) => own.filter((run) => holds(card, closest(run.nodes[0], fits)));
    const titles = card.localName === "tr" ? named((e) => e === card.cells[0]) : named(isHeading);
    return titles.length === 1 ? titles[0] : null;
  }

  const alike = Map.groupBy(controls, ({ role, text, name }) => `${role} ${text || name}`);
  for (const likes of alike.values()) {
    if (likes.length < 2 || likes.length > 60 || !(likes[0].text || likes[0].name)) continue;
    const cards = likes.map((control) => cardOf(control, likes));
    likes.forEach((control, at) => {
      const isOneOfASeries = cards.some((card, n) => n !== at && card.localName === cards[at].localName);
      const title = isOneOfASeries && titleOf(cards[at], control);
      if (title) control.of = title.text;
    });
  }
};
