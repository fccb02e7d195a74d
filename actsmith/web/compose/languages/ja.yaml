script: '[\u3040-\u30ff]'
sentence_break: '(?<=[。！？])\s*'
afterthought: '[；：]'
stop_words: 使用 場合 可能 提供
dangling: 'この|これ|その|それ|上記|下記|以下|次の|今回|代わりに|参照'
conjunction: '(また|そして|および|それと)、?.*(何|どれ|いくら|どこ|いつ)'
asides: [説明, 概要, 注, 注意, 注記, 警告, 例, 参照, ヒント, 名前]
evasions: '参照|^不明$'
thing: もの
forms:
  entry:
    phrasings:
      - '「{page}」のページで「{clue}」と紹介されている{kind}の{ask}'
      - '「{page}」に「{clue}」と載っている{kind}を探しています。その{ask}'
  subject:
    sentences:
      - '(?:^|^[^、{link}]*[のうくするた]){link}\ ?(?P<noun>[\u30a0-\u30ff\u3400-\u9fff]+)?\ ?は[、\ ]*(?P<clue>.+?)(?:です)?。?$'
    phrasings:
      - '「{page}」のページで「{clue}」と説明されている{kind}の{ask}'
  purpose:
    sentences:
      - >-
        ^(?P<clue>[^{link}]+には)[、\ ]*{link}\ ?(?P<noun>[\u30a0-\u30ff\u3400-\u9fff]+)?\ ?
        を(?:使|利用)\w*。?$
    phrasings:
      - '「{page}」のページで「{clue}」これを使う、と案内されている{kind}の{ask}'
nouns: {価格: 価格, 重さ: 重さ, 重量: 重量, 色: 色, 素材: 素材, 容量: 容量, 構文: 構文, 住所: 住所,
  デフォルト: デフォルト値, ステータス: ステータス, メーカー: メーカー}
ask_noun: ['{noun}を教えてください。']
ask_label: ['「{label}」欄には何と書かれていますか。']
ask_cell: ['「{row}」の「{label}」は何ですか。']
