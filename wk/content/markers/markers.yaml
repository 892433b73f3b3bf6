marker:
  - id: ruins
    name: {en: Ruins, pl: Ruiny}
    icon: broken-wall
    printed: true
    abilities:
      - {bonus: exploration, by: 2}
      - on: pause
        cost: {wounds: 2, this: discard}
        do: [{draw-gear: 1, working: true}]
    flavour:
      en: Street after street of cupboards. The best thing in town is holding up the roof.
      pl: Całe ulice szafek i szuflad. Najlepsza rzecz w mieście podpiera akurat strop.
  - id: shaft
    name: {en: Shaft, pl: Szyb}
    icon: gold-mine
    printed: true
    abilities:
      - on: pause
        cost: {fuel: 1}
        do:
          - roll:
              - {up-to: 2, do: [radiation: 1]}
              - {up-to: 6, do: [gain: {ammo: 3}]}
              - {up-to: 8, do: [{draw-gear: 1, working: true}]}
    flavour:
      en: Feed the winch, lower the bucket. Something down there fills it.
      pl: Zatankuj wyciągarkę, spuść kubeł. Coś tam na dole go napełnia.
  - id: spring
    name: {en: Spring, pl: Źródło}
    icon: waterfall
    printed: true
    abilities:
      - on: pause
        do: [gain: {water: 2}]
      - on: camp
        do: [heal: 1, cleanse: 1]
    flavour:
      en: It tastes of nothing. People drive for days to taste it.
      pl: Nie ma żadnego smaku. Ludzie jadą całe dnie, żeby go poczuć.
  - id: forgotten-outpost
    name: {en: Forgotten Outpost, pl: Zapomniany przyczółek}
    icon: watchtower
    printed: true
    copies: 2
    abilities:
      - {bonus: repair, by: 2}
      - {bonus: camp-healing, by: 1}
      - on: pause
        cost: {this: discard}
        do: [gain: {fuel: 1, ammo: 1}]
    flavour:
      en: A bunk, a workbench and a sign asking you to leave it as you found it.
      pl: Prycza, warsztat i tabliczka z prośbą, by zostawić wszystko na swoim miejscu.
  - id: pruning
    name: {en: Pruning, pl: Przycinka}
    icon: stump-regrowth
    printed: true
    copies: 2
    abilities:
      - on: move-end
        do: [damage: 1]
      - on: explore
        do: [gain: {meds: 2}]
    flavour:
      en: Every stump is cut on the slant, at tyre height. Between them grows a perfect herb garden.
      pl: Każdy pieniek ścięto ukośnie, na wysokości opony. Między nimi rośnie wzorowy ogródek ziołowy.
  - id: port
    name: {en: Port, pl: Port}
    icon: harbor-dock
    printed: true
    copies: 4
    port: [sea-die, water]
    abilities:
      - on: pause
        do: [barter: 1]
    flavour:
      en: Two planks and a lamp. Within a week there is a man selling bait and a man in charge.
      pl: Dwie deski i latarnia. Po tygodniu ktoś już sprzedaje przynętę, a ktoś inny tu rządzi.
