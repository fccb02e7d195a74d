script: '[\u3400-\u9fff]'
sentence_break: '(?<=[。！？])\s*'
afterthought: '[；：]'
stop_words: 一个 可以 使用 用于 提供
dangling: '这个|这些|上述|上面|以下|下面|如下|参见'
conjunction: '(另外|还有|以及|并且)，?.*(什么|多少|哪)'
asides: [说明, 描述, 简介, 概述, 注, 注意, 警告, 示例, 例如, 参见, 提示, 名称]
evasions: '参见|^未知$'
thing: 条目
forms:
  entry:
    phrasings:
      - '“{page}”页面把某个{kind}描述为“{clue}”。{ask}'
      - '我在找“{page}”页面上介绍为“{clue}”的那个{kind}。{ask}'
  subject:
    sentences:
      - >-
        (?:^[\u3400-\u9fff]{0,4}{link}\ ?(?P<noun>[\u3400-\u9fff]{2})??|{link}，它)
        (?P<clue>(?:是|可以|能够|用于|用来|提供|允许|适合|支持).+)
    phrasings:
      - '“{page}”页面提到，某个{kind}“{clue}”。{ask}'
nouns: {价格: 价格, 重量: 重量, 颜色: 颜色, 材质: 材质, 材料: 材料, 容量: 容量, 语法: 语法, 地址: 地址,
  默认值: 默认值, 状态: 状态, 制造商: 制造商}
ask_noun: ['它标明的{noun}是什么？']
ask_label: ['它的“{label}”一栏写的是什么？']
ask_cell: ['它的“{row}”对应的“{label}”是什么？']
