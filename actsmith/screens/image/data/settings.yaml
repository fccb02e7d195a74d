# Painted backdrops. `above` and `below` are gradients on either side of the horizon, `ridges` are
# hills from far to near, and `grain` is the ground's texture. `themes` are from things.yaml.
meadow:
  themes: [land, land, land, air]
  above: [["#4f8fdc", "#cfe5f5"], ["#6c9bd0", "#f4e6c8"], ["#8a9bb0", "#dde3e8"], ["#54659f", "#f7b98a"]]
  below: [["#9db85c", "#47772b"], ["#b3b562", "#65802f"], ["#cdb56e", "#94793a"]]
  ridges: ["#8fa6bf", "#66898c", "#4c7045"]
  grain: grass
desert:
  themes: [land, road, air]
  above: [["#3f86d6", "#e6e2d6"], ["#7a74ad", "#fbc796"]]
  below: [["#e2c08e", "#bf8c52"], ["#d9a679", "#a9643c"]]
  ridges: ["#b7a3a3", "#b98a68"]
  grain: ripples
snow:
  themes: [land, road, air]
  above: [["#5b8fcc", "#dbe8f4"], ["#9aa7b8", "#e3e6ea"]]
  below: [["#dfe8f2", "#a9bcd6"]]
  ridges: ["#c3d0e2", "#8599b4", "#51666f"]
  grain: ripples
beach:
  themes: [land, food, household, air]
  above: [["#3d93e0", "#d3ecf7"], ["#6a7fc0", "#ffd2a6"]]
  below: [["#1f6f9f", "#45b4c2", "#e9e6d8", "#e0c897", "#d8bb86", "#d2b37c", "#cba972", "#c4a068"]]
  grain: ripples
street:
  themes: [road, road, road, land, air]
  above: [["#5e97d6", "#dde8f0"], ["#8d99a8", "#e0e0de"]]
  below: [["#7f9455", "#9c9c9a", "#88898c", "#7b7c80", "#707176", "#66676c"]]
  ridges: ["#9aabbd", "#6c8570"]
  grain: grit
seabed:
  themes: [sea]
  floating: true
  above: [["#6cc8e4", "#1c78a8"], ["#63cfc9", "#1b7f95"]]
  below: [["#2f88a6", "#8fb3a2"]]
  ridges: ["#1d6f9b", "#1a6187"]
  grain: ripples
table:
  themes: [food, food, household]
  indoors: true
  above: [["#e9e2d5", "#c9bfae"], ["#c5d3d6", "#98abb1"], ["#7d8a7a", "#566154"], ["#d9c3b8", "#b3988c"]]
  below: [["#b98c5a", "#9a6a3c"], ["#dcc39c", "#c4a273"], ["#8f6749", "#744e34"]]
  grain: planks
counter:
  themes: [food, household, household]
  indoors: true
  above: [["#f0ede8", "#cfcac2"], ["#9fb2c4", "#72879c"], ["#d8b9a0", "#a9866c"]]
  below: [["#d9d7d3", "#b5b3b0"], ["#9fb0ac", "#7f938f"], ["#c9bba8", "#ab9a84"]]
  grain: marble
