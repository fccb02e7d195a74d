# Regular expressions, in any letter case, for English, German, Italian, French, Spanish, Japanese
# and Chinese.

# What a banner that is not marked as a dialog talks about.
subjects:
  [cookie, consent, privacy, newsletter, datenschutz, einwillig, consens, privacidad, クッキー, 同意, 隐私]

# The buttons that close one, the most reserved choice first.
buttons:
  - [reject, decline, refuse, deny, necessary, essential, "no,? thanks", ablehnen, notwendig, rifiut,
     rechaz, 拒否, 拒绝]
  - ['^close', dismiss, '^[×✕✖x]$', not now, schließen, chiudi, fermer, cerrar, 閉じる, 关闭]
  - [accept, agree, allow, got it, understand, continue, '^ok(ay)?\b', akzeptier, zustimm, einverstanden,
     verstanden, accett, acconsent, capito, acept, 同意, 承諾, 許可, 接受, 知道了]
