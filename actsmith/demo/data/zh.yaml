lang: zh
language: 中文
folder: zh/
words:
  headline: 走多远，都有一口热茶
  welcome: 中文店出售两家小作坊制作的保温壶。
  home: 首页
  makers: 制造商
  guides: 指南
  languages: 其他商店
  specifications: 规格参数
  delivery: 库存与发货
  facts: 概况
  range: 这家作坊的产品
  made_by: "制造商[[{slug}]]是{description}。"
  footer: 这是一家虚构的商店，不出售任何商品。
labels:
  delivery: [库存数量, 发货地]
  maker: [成立年份, 所在地, 员工人数, 创始人]
categories:
  - slug: baowenhu
    name: 保温壶
    art: flask
    blurb: 每只壶在发货前都经过密封检查。使用后请用温水冲洗，打开壶盖晾干。
    labels: [价格, 重量, 容量, 保温时长, 材质, 保修期]
makers:
  - {slug: qingshan, name: 青杉工坊, description: 一家开在茶园旁边的老作坊, story: 所有密封圈和壶盖都可以单独更换。, facts: [1983年, 云溪镇, 41人, 林望舒]}
  - {slug: beichen, name: 北辰器物, description: 一家由科考队员创办的公司, story: 每款新品都要先在野外试用一整年。, facts: [2006年, 松岚市, 97人, 韩立川]}
products:
  - {slug: tingquan, name: 听泉, category: baowenhu, maker: qingshan, description: 一款能把茶叶和水分开的泡茶壶, facts: [268元, 390 g, 450 ml, 9小时, 紫砂, 3年], delivery: [64件, 宜兴]}
  - {slug: tuanyuan, name: 团圆, category: baowenhu, maker: qingshan, description: 一款壶盖里藏着四只杯子的家庭壶, facts: [329元, 1240 g, 2200 ml, 30小时, 不锈钢, 6年], delivery: [21件, 永康]}
  - {slug: zhuying, name: 竹影, category: baowenhu, maker: qingshan, description: 一款外壳由手工编织而成的复古壶, facts: [156元, 870 g, 1300 ml, 16小时, 玻璃, 2年], delivery: [37件, 安吉]}
  - {slug: xuexian, name: 雪线, category: baowenhu, maker: beichen, description: 一款戴着厚手套也能打开的登山壶, facts: [415元, 520 g, 900 ml, 42小时, 镁合金, 10年], delivery: [15件, 成都]}
  - {slug: qingyu, name: 轻羽, category: baowenhu, maker: beichen, description: 一款可以卡在自行车架上的运动壶, facts: [538元, 175 g, 600 ml, 7小时, 纯钛, 8年], delivery: [92件, 宝鸡]}
  - {slug: zhinuan, name: 知暖, category: baowenhu, maker: beichen, description: 一款壶身会随水温变色的儿童壶, facts: [119元, 265 g, 320 ml, 12小时, 陶瓷, 4年], delivery: [143件, 潮州]}
guides:
  - slug: dongri-tubu
    name: 冬日徒步怎样带热水
    paragraphs:
      - 出发前先用开水把壶烫一遍，热水就能保持得更久。
      - 上高原时我们会带[[xuexian]]，它是高山向导最常选用的保温壶。
      - 全家出游时适合带[[tuanyuan]]，它是为湖边野餐设计的保温壶。
      - 爱喝茶的人可以选[[tingquan]]，它是与一位老茶师共同设计的保温壶。
