lang: ja
language: 日本語
folder: ja/
words:
  headline: 山で淹れる一杯のために
  welcome: 日本のお店では、二つの小さな工房のやかんを扱っています。
  home: ホーム
  makers: メーカー
  guides: 読みもの
  languages: ほかのお店
  specifications: 仕様
  delivery: 在庫と発送
  facts: 概要
  range: この工房の製品
  made_by: "製造元の[[{slug}]]は、{description}です。"
  footer: 架空のお店です。商品は販売していません。
labels:
  delivery: [在庫数, 発送地]
  maker: [創業, 所在地, 従業員数, 創業者]
categories:
  - slug: yakan
    name: やかん
    art: kettle
    blurb: 発送の前に一つずつ水漏れを確かめています。使ったあとは、ふたを外してよく乾かしてください。
    labels: [価格, 重量, 容量, 直径, 素材, 保証期間]
makers:
  - {slug: yamabiko, name: やまびこ製作所, description: 廃校になった小学校を仕事場にしている工房, story: へこみや取っ手の修理をいつでも受け付けています。, facts: [1967年, 霧沢町, 19人, 高瀬源一]}
  - {slug: shiokaze, name: 潮風金物, description: もとは漁船の部品を作っていた町工場, story: 仕上げはすべて職人の手で行います。, facts: [1925年, 波見市, 53人, 浜野トキ]}
products:
  - {slug: kodama, name: こだま, category: yakan, maker: yamabiko, description: 湯が沸くと小鳥の声で知らせるやかん, facts: ["5,800円", 340 g, 900 ml, 15 cm, ステンレス, 3年], delivery: [47個, 松本]}
  - {slug: tsubame, name: つばめ, category: yakan, maker: yamabiko, description: ガス缶を中にしまえる登山用のやかん, facts: ["9,400円", 118 g, 700 ml, 12 cm, チタン, 5年], delivery: [86個, 長岡]}
  - {slug: irori, name: いろり, category: yakan, maker: yamabiko, description: たき火の上につるして使う大きなやかん, facts: ["16,500円", 2150 g, 2600 ml, 23 cm, 鋳鉄, 20年], delivery: [6個, 盛岡]}
  - {slug: shizuku, name: しずく, category: yakan, maker: shiokaze, description: コーヒーのための細い注ぎ口を持つやかん, facts: ["12,300円", 460 g, 550 ml, 10 cm, 銅, 8年], delivery: [22個, 高岡]}
  - {slug: nagi, name: なぎ, category: yakan, maker: shiokaze, description: 揺れる船の上でも倒れにくい平たいやかん, facts: ["7,200円", 780 g, 1500 ml, 21 cm, ほうろう, 6年], delivery: [34個, 尾道]}
  - {slug: tatami, name: たたみ, category: yakan, maker: shiokaze, description: 本のように薄く折りたためるやかん, facts: ["4,100円", 205 g, 1100 ml, 17 cm, シリコーン, 2年], delivery: [118個, 堺]}
guides:
  - slug: nodate
    name: 山頂でお茶を楽しむ
    paragraphs:
      - 風を避けられる平らな場所を選び、水は少し多めに持っていきましょう。
      - 長い縦走に持っていく[[tsubame]]は、山小屋の主人たちに愛用されているやかんです。
      - 秋のキャンプで活躍する[[irori]]は、芋煮会のために考えられたやかんです。
      - 朝の一杯に使う[[shizuku]]は、喫茶店の店主と一緒に作ったやかんです。
