# The shapes, by category. `catalogue.Shape` explains the fields. Paths are SVG, at about 100 units.
# `names` is what an instruction may call a shape, and `like` what else a person might call it.
rectangles:
  rectangle: {names: [rectangle], like: [parallelogram], path: M0 0H170V100H0Z, stretch: 1.2, text: true}
  tall_rectangle: {names: [rectangle], like: [parallelogram], path: M0 0H60V110H0Z}
  square: {names: [square], like: [rectangle, rounded square], path: M0 0H100V100H0Z, stretch: 1, text: true}
  rounded_rectangle: {names: [rounded rectangle], like: [rectangle, pill shape], path: M18 0H152Q170 0 170 18V82Q170 100 152 100H18Q0 100 0 82V18Q0 0 18 0Z, text: true}
  rounded_square: {names: [rounded square], like: [square, rectangle, rounded rectangle], path: M22 0H78Q100 0 100 22V78Q100 100 78 100H22Q0 100 0 78V22Q0 0 22 0Z, stretch: 1, text: true}
  snipped_rectangle: {names: [rectangle with one corner cut off], like: [rectangle, pentagon], path: M0 0H130L160 30V100H0Z, text: true}
  double_snipped_rectangle: {names: [rectangle with two corners cut off], like: [rectangle, hexagon, trapezoid, rectangle with one corner cut off], path: M28 0H132L160 28V100H0V28Z, text: true}
  tab: {names: [rectangle with two rounded corners], like: [rectangle, rounded rectangle], path: M30 0H130Q160 0 160 30V100H0V30Q0 0 30 0Z, text: true}
  pill: {names: [pill shape], like: [rounded rectangle, rectangle, oval, ellipse], path: M40 0H160A40 40 0 0 1 160 80H40A40 40 0 0 1 40 0Z, text: true}
  frame: {names: [hollow rectangle], like: [rectangle, square], path: M0 0H140V100H0ZM20 20H120V80H20Z}
ellipses:
  circle: {names: [circle], like: [oval, ellipse], path: M0 50A50 50 0 0 1 100 50A50 50 0 0 1 0 50Z, stretch: 1, text: true}
  ellipse: {names: [ellipse, oval], like: [circle, pill shape], path: M0 50A85 50 0 0 1 170 50A85 50 0 0 1 0 50Z, text: true}
  tall_ellipse: {names: [ellipse, oval], like: [circle], of: ellipse, turn: 90}
  ring: {names: [ring, donut], like: [circle, oval, ellipse], path: M0 50A50 50 0 0 1 100 50A50 50 0 0 1 0 50ZM25 50A25 25 0 0 1 75 50A25 25 0 0 1 25 50Z, stretch: 1}
  semicircle: {names: [semicircle, half circle], like: [circle, arch, pie shape, arc], path: M0 50A50 50 0 0 1 100 50Z, stretch: 1, centred: false}
  quarter_circle: {names: [quarter circle], like: [circle, pie shape, semicircle, half circle], path: M0 0A100 100 0 0 1 100 100H0Z, stretch: 1, centred: false}
  pie: {names: [pie shape, three-quarter circle], like: [circle], path: M50 50H100A50 50 0 1 1 50 0Z, stretch: 1, centred: false}
  arch: {names: [arch], like: [arc, semicircle, half circle, ring, curve, crescent], path: M0 50A50 50 0 0 1 100 50H76A26 26 0 0 0 24 50Z, stretch: 1, centred: false}
  teardrop: {names: [teardrop, drop shape], path: M40 0C52 28 80 50 80 76A40 40 0 0 1 0 76C0 50 28 28 40 0Z}
triangles:
  triangle: {names: [triangle, upward-pointing triangle], path: M58 0L116 100H0Z}
  narrow_triangle: {names: [triangle, upward-pointing triangle], path: M35 0L70 110H0Z}
  down_triangle: {names: [triangle, downward-pointing triangle], of: triangle, turn: 180}
  east_triangle: {names: [triangle, right-pointing triangle], like: [right-angled triangle], of: narrow_triangle, turn: 90}
  west_triangle: {names: [triangle, left-pointing triangle], of: narrow_triangle, turn: 270}
  right_triangle: {names: [triangle, right-angled triangle], like: [upward-pointing triangle, right-pointing triangle], path: M0 0L120 100H0Z}
  obtuse_triangle: {names: [triangle], like: [upward-pointing triangle, left-pointing triangle, right-pointing triangle, right-angled triangle], path: M0 0L150 90H45Z}
quadrilaterals:
  diamond: {names: [diamond], like: [kite, parallelogram, square], path: M75 0L150 50L75 100L0 50Z, text: true}
  tall_diamond: {names: [diamond], like: [kite, parallelogram], of: diamond, turn: 90}
  parallelogram: {names: [parallelogram], like: [diamond, trapezoid], path: M32 0H180L148 100H0Z, text: true}
  back_parallelogram: {names: [parallelogram], like: [diamond, trapezoid], path: M0 0H120L165 90H45Z}
  trapezoid: {names: [trapezoid], path: M34 0H126L160 100H0Z, text: true}
  inverted_trapezoid: {names: [trapezoid], of: trapezoid, turn: 180, text: true}
  right_trapezoid: {names: [trapezoid], path: M0 0H85L145 100H0Z}
  kite: {names: [kite], like: [diamond], path: M42 0L84 36L42 125L0 36Z}
polygons:
  pentagon: {names: [pentagon], like: [house shape], points: 5, text: true}
  hexagon: {names: [hexagon], like: [heptagon], points: 6}
  long_hexagon: {names: [hexagon], path: M30 0H150L180 50L150 100H30L0 50Z, text: true}
  heptagon: {names: [heptagon], like: [hexagon, octagon], points: 7}
  octagon: {names: [octagon], like: [heptagon, decagon], path: M29 0H71L100 29V71L71 100H29L0 71V29Z, stretch: 1, text: true}
  decagon: {names: [decagon], like: [octagon, heptagon, dodecagon, circle], points: 10}
  dodecagon: {names: [dodecagon], like: [octagon, decagon, circle], points: 12}
  plus: {names: [plus sign], like: [cross, T shape], path: M34 0H66V34H100V66H66V100H34V66H0V34H34Z, stretch: 1}
  saltire: {names: [X shape, cross], like: [plus sign], of: plus, turn: 45, stretch: 1}
  l_shape: {names: [L shape], like: [T shape], path: M0 0H36V74H90V110H0Z}
  t_shape: {names: [T shape], like: [plus sign, cross, L shape], path: M0 0H110V34H72V110H38V34H0Z}
  house: {names: [house shape], like: [pentagon, up arrow, arrow], path: M50 0L100 45V105H0V45Z}
stars:
  star3: {names: [three-pointed star], like: [star, triangle], points: 3, inner: 0.26}
  star4: {names: [star, four-pointed star], points: 4, inner: 0.36}
  star5: {names: [star, five-pointed star], points: 5, inner: 0.42}
  star6: {names: [star, six-pointed star], like: [seven-pointed star], points: 6, inner: 0.56}
  star7: {names: [star, seven-pointed star], like: [six-pointed star, eight-pointed star, starburst], points: 7, inner: 0.52}
  star8: {names: [star, eight-pointed star], like: [seven-pointed star, starburst, sun], points: 8, inner: 0.56}
  star10: {names: [star], like: [starburst, eight-pointed star, sun], points: 10, inner: 0.6}
  star12: {names: [starburst], like: [star, sun, gear], points: 12, inner: 0.68}
  star16: {names: [starburst], like: [star, sun, gear], points: 16, inner: 0.74}
  star24: {names: [starburst], like: [star, sun, gear, circle], points: 24, inner: 0.78}
arrows:
  right_arrow: {names: [arrow, right-pointing arrow], path: M0 26H95V0L150 50L95 100V74H0Z}
  left_arrow: {names: [arrow, left-pointing arrow], of: right_arrow, turn: 180}
  up_arrow: {names: [arrow, up arrow], of: right_arrow, turn: 270}
  down_arrow: {names: [arrow, down arrow], of: right_arrow, turn: 90}
  left_right_arrow: {names: [double-headed arrow], like: [arrow, left-pointing arrow, right-pointing arrow], path: M0 45L45 0V24H125V0L170 45L125 90V66H45V90Z}
  up_down_arrow: {names: [double-headed arrow], like: [arrow, up arrow, down arrow], of: left_right_arrow, turn: 90}
  quad_arrow: {names: [four-way arrow], like: [arrow, cross, plus sign], path: M50 0L68 20H58V42H80V32L100 50L80 68V58H58V80H68L50 100L32 80H42V58H20V68L0 50L20 32V42H42V20H32Z, stretch: 1}
  notched_arrow: {names: [arrow, right-pointing arrow], path: M0 24H105V0L155 48L105 96V72H0L24 48Z}
  bent_arrow: {names: [bent arrow], like: [arrow, up arrow, L shape, U-turn arrow, elbow arrow, curved arrow], path: M0 76H66V34H46L80 0L114 34H94V104H0Z, centred: false}
  u_turn_arrow: {names: [U-turn arrow], like: [arrow, down arrow, bent arrow, curved arrow, arch], path: M0 110V44A44 44 0 0 1 88 44V58H104L76 90L48 58H64V44A20 20 0 0 0 24 44V110Z, centred: false}
  chevron: {names: [chevron], like: [arrow, right-pointing arrow], path: M0 0H65L110 50L65 100H0L45 50Z, centred: false}
  signpost: {names: [pentagon arrow], like: [arrow, right-pointing arrow, pentagon, chevron, house shape], path: M0 0H125L165 42L125 84H0Z, text: true}
lines:
  line: {names: [straight line], like: [line], path: M0 80L150 0, heads: 0}
  line_arrow: {names: [thin straight arrow], like: [arrow, line, straight line, right-pointing arrow, down arrow], path: M0 0L160 60, heads: 1}
  double_line_arrow: {names: [double-headed arrow], like: [arrow, line, straight line, thin straight arrow, left-pointing arrow, right-pointing arrow], path: M0 60L160 0, heads: 2}
  elbow: {names: [elbow connector], like: [line, zigzag line, elbow arrow], path: M0 0H70V90H140, heads: 0}
  elbow_arrow: {names: [elbow arrow], like: [arrow, line, elbow connector, bent arrow, right-pointing arrow, zigzag line], path: M0 90H70V0H150, heads: 1}
  curved_arrow: {names: [curved arrow], like: [arrow, line, curve, bent arrow, right-pointing arrow, wavy line], path: M0 0C45 0 60 15 70 45S100 90 160 90, heads: 1}
  arc: {names: [arc, curve], like: [line, arch, semicircle, half circle], path: M0 70Q20 0 80 0Q140 0 160 70, heads: 0}
  wave: {names: [wavy line, curve], like: [line, zigzag line], path: M0 50C20 20 30 0 48 0S78 80 98 80S128 18 146 18S175 45 195 62, heads: 0}
  zigzag: {names: [zigzag line], like: [line, wavy line, lightning bolt], path: M0 60L40 0L80 80L120 18L160 62, heads: 0}
callouts:
  box_callout: {names: [speech bubble], like: [rectangle], path: M0 0H160V90H70L30 120L38 90H0Z, text: true}
  rounded_callout: {names: [speech bubble], like: [rectangle, rounded rectangle], path: M18 0H142Q160 0 160 18V72Q160 90 142 90H124L132 120L92 90H18Q0 90 0 72V18Q0 0 18 0Z, text: true}
  oval_callout: {names: [speech bubble], like: [oval, ellipse, circle], path: M36 88A80 48 0 1 1 66 95L22 122Z, text: true}
  cloud: {names: [cloud], like: [speech bubble], path: M34 96A30 30 0 0 1 28 37A36 36 0 0 1 92 18A26 26 0 0 1 132 40A28 28 0 0 1 128 96Z}
  heart: {names: [heart], path: M55 100C20 72 0 54 0 29C0 -4 44 -8 55 24C66 -8 110 -4 110 29C110 54 90 72 55 100Z}
  lightning: {names: [lightning bolt], like: [zigzag line], path: M34 0H78L52 46H82L12 130L32 70H0Z, centred: false}
  moon: {names: [crescent, crescent moon], like: [arc], path: M72 0A56 52 0 1 0 72 100A70 58 0 0 1 72 0Z, centred: false}
  cylinder: {names: [cylinder], like: [rounded rectangle], path: M0 16A60 16 0 0 1 120 16V94A60 16 0 0 1 0 94Z, detail: M0 16A60 16 0 0 0 120 16, text: true}
  cube: {names: [cube], like: [square, hexagon, rectangle], path: M0 26L26 0H106V80L80 106H0Z, detail: M0 26H80V106M80 26L106 0, stretch: 1}
  document: {names: [shape with a wavy bottom edge], like: [rectangle, flag], path: M0 0H160V84C110 66 60 122 0 94Z, text: true}
  banner: {names: [ribbon banner], like: [flag, rectangle], path: M0 0H200L176 36L200 72H0L24 36Z, text: true}
  flag: {names: [flag], like: [ribbon banner], path: M0 0H110L88 30L110 60H12V120H0Z}
  shield: {names: [shield], like: [pentagon], path: M45 0L90 16V55Q88 92 45 112Q2 92 0 55V16Z}
  tick: {names: [check mark], like: [L shape], path: M0 55L19 36L42 59L101 0L120 19L42 97Z, centred: false}
  smiley: {names: [smiley face], like: [circle], path: M0 50A50 50 0 0 1 100 50A50 50 0 0 1 0 50Z, detail: M26 62Q50 88 74 62M35 30V43M65 30V43, stretch: 1}
