lang: de
language: Deutsch
folder: de/
words:
  headline: Rucksäcke für Berg und Alltag
  welcome: Unser deutscher Laden führt Rucksäcke aus zwei kleinen Werkstätten.
  home: Startseite
  makers: Hersteller
  guides: Ratgeber
  languages: Weitere Läden
  specifications: Technische Daten
  delivery: Bestand und Versand
  facts: Auf einen Blick
  range: Aus dieser Werkstatt
  made_by: "Gefertigt von [[{slug}]], {description}."
  footer: Ein erfundener Laden. Hier wird nichts verkauft.
labels:
  delivery: [Lagerbestand, Versandort]
  maker: [Gründungsjahr, Firmensitz, Beschäftigte, Gründerin]
categories:
  - slug: rucksaecke
    name: Rucksäcke
    art: pack
    blurb: Wir prüfen vor dem Versand jede Naht und jede Schnalle. Bitte nur von Hand waschen und an der Luft trocknen lassen.
    labels: [Preis, Gewicht, Volumen, Rückenlänge, Material, Garantie]
makers:
  - {slug: almtaler, name: Almtaler, description: einer ehemaligen Sattlerei am Fuß eines Gletschers, story: "Die Werkstatt repariert alles, was sie je genäht hat.", facts: ["1954", Obersteinach, "36", Resi Hallberger]}
  - {slug: kranich-und-sohn, name: Kranich & Sohn, description: einem Familienbetrieb in einem alten Bahnhof, story: "Jedes Stück trägt das Zeichen der Person, die es genäht hat.", facts: ["1998", Lindenfurt, "82", Hanne Kranich]}
products:
  - {slug: gamskar, name: Gamskar, category: rucksaecke, maker: almtaler, description: ein Kletterrucksack mit abnehmbarem Hüftgurt und Seilhalter, facts: ["139 €", 860 g, 32 Liter, 47 cm, Polyamid, 5 Jahre], delivery: ["44", Kempten]}
  - {slug: fernweh, name: Fernweh, category: rucksaecke, maker: almtaler, description: "ein Trekkingrucksack, dessen Deckel zur Umhängetasche wird", facts: ["279 €", 2340 g, 68 Liter, 56 cm, Segeltuch, 12 Jahre], delivery: ["12", Passau]}
  - {slug: firn, name: Firn, category: rucksaecke, maker: almtaler, description: ein Skitourenrucksack mit eigenem Fach für die Lawinenschaufel, facts: ["194 €", 1280 g, 38 Liter, 51 cm, Aramidgewebe, 8 Jahre], delivery: ["27", Bozen]}
  - {slug: pendler, name: Pendler, category: rucksaecke, maker: kranich-und-sohn, description: "ein Stadtrucksack, der sich am Gepäckträger einhaken lässt", facts: ["158 €", 1050 g, 21 Liter, 44 cm, Lkw-Plane, 3 Jahre], delivery: ["91", Kassel]}
  - {slug: spatz, name: Spatz, category: rucksaecke, maker: kranich-und-sohn, description: ein Kinderrucksack mit einer Trillerpfeife am Brustgurt, facts: ["49 €", 390 g, 11 Liter, 29 cm, Baumwolle, 2 Jahre], delivery: ["135", Erfurt]}
  - {slug: pirsch, name: Pirsch, category: rucksaecke, maker: kranich-und-sohn, description: ein lautloser Rucksack mit eingebautem Klapphocker, facts: ["226 €", 1920 g, 27 Liter, 49 cm, Loden, 10 Jahre], delivery: ["8", Celle]}
guides:
  - slug: huettentour
    name: Packen für die Hüttentour
    paragraphs:
      - Schweres gehört nah an den Rücken, die Regenjacke ganz nach oben.
      - Für die Alpenüberquerung empfehlen wir [[fernweh]], das Lieblingsmodell unserer Hüttenwirtin.
      - Am Klettersteig bewährt sich [[gamskar]], das Modell für enge Kamine und schmale Grate.
      - Im Winter begleitet uns [[firn]], das Modell der örtlichen Bergwacht.
