lang: it
language: Italiano
folder: it/
words:
  headline: Un buon caffè, anche in vetta
  welcome: Il nostro negozio italiano propone caffettiere da viaggio di due piccole officine.
  home: Inizio
  makers: Produttori
  guides: Guide
  languages: Altri negozi
  specifications: Scheda tecnica
  delivery: Disponibilità e spedizione
  facts: In breve
  range: Da questa officina
  made_by: "Prodotta da [[{slug}]], {description}."
  footer: Un negozio inventato. Qui non si vende nulla.
labels:
  delivery: [Pezzi disponibili, Città di spedizione]
  maker: [Anno di fondazione, Sede, Dipendenti, Fondatore]
categories:
  - slug: caffettiere
    name: Caffettiere
    art: moka
    blurb: Proviamo ogni valvola prima della spedizione. Basta sciacquare con acqua calda e lasciare asciugare i pezzi smontati.
    labels: [Prezzo, Peso, Capacità, Altezza, Materiale, Garanzia]
makers:
  - {slug: officine-belverde, name: Officine Belverde, description: una bottega che un tempo fondeva campane, story: Ogni pezzo viene lucidato e numerato a mano., facts: ["1948", Valdoria Alta, "23", Ettore Belverde]}
  - {slug: fratelli-lanzo, name: Fratelli Lanzo, description: una ditta nata in un rifugio alpino, story: I ricambi restano in catalogo per sempre., facts: ["1979", Borgo Serrano, "64", Nino Lanzo]}
products:
  - {slug: alba, name: Alba, category: caffettiere, maker: officine-belverde, description: una moka che fischia quando il caffè è pronto, facts: ["46 €", 410 g, 150 ml, 16 cm, alluminio, 4 anni], delivery: ["58", Verona]}
  - {slug: comitiva, name: Comitiva, category: caffettiere, maker: officine-belverde, description: una caffettiera da gruppo con due beccucci, facts: ["89 €", 1180 g, 620 ml, 28 cm, acciaio inossidabile, 9 anni], delivery: ["16", Parma]}
  - {slug: brace, name: Brace, category: caffettiere, maker: officine-belverde, description: un bricco da appoggiare direttamente sul falò, facts: ["112 €", 760 g, 480 ml, 13 cm, rame stagnato, 15 anni], delivery: ["7", Arezzo]}
  - {slug: piuma, name: Piuma, category: caffettiere, maker: fratelli-lanzo, description: una moka tascabile con il manico pieghevole, facts: ["97 €", 135 g, 70 ml, 11 cm, titanio, 6 anni], delivery: ["83", Trento]}
  - {slug: stantuffo, name: Stantuffo, category: caffettiere, maker: fratelli-lanzo, description: una macchina a pompa che funziona senza fornello, facts: ["68 €", 345 g, 90 ml, 19 cm, polipropilene, 2 anni], delivery: ["39", Cuneo]}
  - {slug: goccia, name: Goccia, category: caffettiere, maker: fratelli-lanzo, description: un infusore a freddo che lavora durante la notte, facts: ["34 €", 520 g, 750 ml, 24 cm, vetro temperato, 3 anni], delivery: ["102", Udine]}
guides:
  - slug: colazione-in-quota
    name: Colazione in quota
    paragraphs:
      - In alto l'acqua bolle prima, perciò conviene macinare un po' più fine.
      - Nelle traversate lunghe portiamo [[piuma]], la preferita di chi viaggia in bicicletta.
      - Al campo base usiamo [[comitiva]], la caffettiera scelta dalle guide del soccorso alpino.
      - Per le sere d'autunno c'è [[brace]], il modello ispirato ai pastori della transumanza.
