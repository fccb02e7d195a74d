# The outline of each kind of document, as [style, rule]. The rules are in prose.yaml and cjk.yaml.
# A genre with a `needs` is used only where some font has those characters.
report:
  weight: 3
  outline: [[title, report.title], [body, report.scope], [heading, report.h1], [body, report.findings], [body, report.people], [heading, report.h2], [body, report.risks], [bullet, actions], [heading, report.h3], [body, report.money], [body, report.close]]
letter:
  weight: 2
  outline: [[body, letter.greeting], [body, letter.open], [body, report.people], [body, letter.ask], [body, report.money], [bullet, actions], [body, letter.close], [body, letter.sign]]
minutes:
  weight: 1.5
  outline: [[title, minutes.title], [body, minutes.open], [heading, report.h1], [body, minutes.talk], [body, report.findings], [heading, report.h3], [body, report.money], [body, report.risks], [heading, minutes.h], [bullet, actions]]
story:
  weight: 2
  outline: [[title, story.title], [body, story.open], [body, story.find], [body, story.talk], [body, story.road], [body, nature.place], [body, story.end]]
travel:
  weight: 1.5
  outline: [[title, travel.title], [body, travel.open], [heading, travel.h1], [body, travel.see], [body, nature.place], [heading, travel.h2], [body, travel.eat], [bullet, travel.tips], [body, travel.close]]
recipe:
  weight: 1
  outline: [[title, recipe.title], [body, recipe.open], [heading, recipe.h1], [bullet, recipe.items], [heading, recipe.h2], [body, recipe.prepare], [body, recipe.cook], [body, recipe.serve]]
study:
  weight: 2
  outline: [[title, study.title], [body, study.open], [heading, study.h1], [body, nature.place], [body, study.method], [heading, study.h2], [body, study.results], [body, study.limits]]
terms:
  weight: 1
  outline: [[title, terms.title], [body, terms.open], [heading, terms.h1], [body, terms.pay], [heading, terms.h2], [body, terms.duties], [body, terms.end], [bullet, actions]]
chinese:
  weight: 0.9
  needs: 项目进度报告
  outline: [[title, zh.title], [body, zh.open], [heading, zh.h1], [body, zh.work], [body, zh.life], [heading, zh.h2], [bullet, zh.next], [body, zh.close]]
japanese:
  weight: 0.7
  needs: 報告のお知らせカード
  outline: [[title, ja.title], [body, ja.open], [heading, ja.h1], [body, ja.work], [body, ja.life], [heading, ja.h2], [bullet, ja.next], [body, ja.close]]
