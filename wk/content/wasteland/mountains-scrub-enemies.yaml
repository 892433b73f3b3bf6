wasteland:
  - id: the-silent
    name: {en: The Silent, pl: Cisi}
    icon: silenced
    scene: [fog]
    printed: true
    deck: mountains-scrub
    enemy:
      type: human
      figure: flagellant
      health: 3
      attack: melee
      dice: [green, white]
      ambush: true
      intents: [strike, guard, rush]
      rewards: {meds: 2, xp: 1}
      abilities:
        - {bonus: dice, by: -2, when: {attack: ranged}}
    flavour:
      en: They hold that noise brought the Scourge. You have just changed gear outside their chapel.
      pl: Wierzą, że Dopust był karą za hałas. A ty właśnie redukujesz bieg pod ich kaplicą.
  - id: giant-centipedes
    name: {en: Giant Centipedes, pl: Skolopendry olbrzymie}
    icon: centipede
    scene: [night]
    printed: true
    deck: mountains-scrub
    enemy:
      type: beast
      figure: centipede
      health: 4
      attack: melee
      dice: [white, white, white]
      intents: [strike, rush, guard]
      rewards: {meds: 2, xp: 1}
      abilities:
        - on: wounded
          do: [contamination: 1]
    flavour:
      en: Shake out your boots in the morning. Then the sleeping bag, then the truck.
      pl: Rano wytrząśnij buty. Potem śpiwór, potem ciężarówkę.
  - id: the-blind
    name: {en: The Blind, pl: Ślepcy}
    icon: blindfold
    scene: [ruins]
    printed: true
    deck: mountains-scrub
    enemy:
      type: mutant
      figure: blind-gunner
      health: 5
      attack: ranged
      dice: [green, white]
      intents: [strike, snipe, heavy]
      rewards: {ammo: 1, xp: 2}
      abilities:
        - {enemy-dice: [red], when: {vehicle: [heavy, damaged]}}
    flavour:
      en: They all watched the flash. Now they shoot by ear, and your exhaust is loose.
      pl: Wszyscy patrzyli na błysk. Teraz strzelają na słuch, a tobie telepie się wydech.
  - id: eternal-gardener
    name: {en: Eternal Gardener, pl: Wieczny ogrodnik}
    icon: gardening-shears
    scene: [orchard]
    printed: true
    deck: mountains-scrub
    enemy:
      type: machine
      figure: boss-eternal-gardener
      health: 8
      attack: melee
      dice: [green, green, green]
      armoured: 1
      boss: true
      intents: [strike, guard, smash]
      stages:
        - wounds: 4
          name: {en: Hard pruning, pl: Cięcie odmładzające}
          intents: [heavy, rush, strike]
          abilities: [{bonus: enemy-armour, by: -1}]
      rewards: {meds: 2, gear: 1, xp: 4}
      abilities:
        - on: fight-start
          when: {unless: {marker: pruning}}
          do: [place-marker: pruning]
      defeated: [shift: 1, place-marker: pruning]
    flavour:
      en: Nobody told it where the lawn ends. Even headless, it will finish the row.
      pl: Nikt mu nie powiedział, gdzie kończy się trawnik. Nawet bez głowy dokończy rządek.
  - id: drop-bear
    name: {en: Drop Bear, pl: Koala spadowy}
    icon: koala
    scene: [forest]
    deck: mountains-scrub
    enemy:
      type: beast
      figure: drop-bear
      health: 2
      attack: melee
      dice: [red]
      ambush: true
      intents: [strike, rush, snatch]
      rewards: {gear: 1, xp: 1}
      abilities:
        - perk: no-ranged
    flavour:
      en: It used to be a joke for tourists. This one is wearing a tourist's watch.
      pl: Kiedyś straszono nim turystów dla żartu. Ten ma na łapie zegarek turysty.
  - id: bushranger
    name: {en: Bushranger, pl: Zbój w żelazie}
    icon: black-knight-helm
    scene: [dusk]
    deck: mountains-scrub
    enemy:
      type: human
      figure: bushranger
      health: 3
      attack: ranged
      dice: [green, green, white]
      armoured: 1
      parley: 2
      intents: [strike, snipe, snatch, guard]
      rewards: {ammo: 2, xp: 1}
      survives: [lose: {any: 1}]
    flavour:
      en: His armour is cut from a stove. He has read enough history to cover his legs.
      pl: Zbroję wyciął z pieca. Zna historię na tyle, żeby osłonić też nogi.
  - id: cassowary
    name: {en: Cassowary, pl: Kazuar}
    icon: cassowary-head
    scene: [jungle]
    deck: mountains-scrub
    enemy:
      type: beast
      figure: cassowary
      health: 4
      attack: melee
      dice: [red, white]
      intents: [strike, rush, heavy]
      rewards: {xp: 2}
      abilities:
        - {perk: no-armour, when: {terrain: scrub}}
    flavour:
      en: The Scourge did not change it at all. There was nothing to add.
      pl: Dopust w ogóle go nie zmienił. Nie było czego poprawiać.
  - id: bunyip
    name: {en: Bunyip, pl: Bunyip}
    icon: swamp
    scene: [billabong, night]
    deck: mountains-scrub
    aquatic: true
    enemy:
      type: mutant
      figure: bunyip
      health: 3
      attack: melee
      dice: [green, green, white]
      intents: [strike, heavy, snatch]
      rewards: {water: 2, xp: 2}
      survives: [stray: 1]
    flavour:
      en: The locals told you not to stop at that waterhole. They even drew a map of where not to.
      pl: Miejscowi mówili, żeby nie stawać przy tym rozlewisku. Narysowali nawet mapkę, gdzie dokładnie.
  - id: cane-toads
    name: {en: Cane Toads, pl: Ropuchy agi}
    icon: frog
    scene: [rain]
    deck: mountains-scrub
    enemy:
      type: beast
      figure: toad
      health: 2
      attack: ranged
      dice: [white, white]
      intents: [strike, snipe, flee]
      rewards: {meds: 1, xp: 1}
      abilities:
        - {bonus: enemy-health, by: 2, when: {at: coast}}
      defeated: [contamination: 1]
    flavour:
      en: They spit when they are alive and burst when they are not.
      pl: Żywe plują, martwe pękają.
  - id: razorback
    name: {en: Razorback, pl: Odyniec}
    icon: boar
    scene: [dusk]
    deck: mountains-scrub
    enemy:
      type: beast
      figure: boar
      health: 5
      attack: melee
      dice: [green, green, white]
      ramming: 1
      intents: [strike, rush, heavy]
      rewards: {xp: 2}
      defeated: [heal: 2]
    flavour:
      en: Half a tonne of bacon, with a car door on one tusk.
      pl: Pół tony boczku z drzwiami od samochodu na szabli.
  - id: ore-sampler
    name: {en: Ore Sampler, pl: Próbnik górniczy}
    icon: drill
    scene: [mine]
    deck: mountains-scrub
    enemy:
      type: machine
      figure: drill-rig
      health: 3
      attack: melee
      dice: [green, white]
      intents: [strike, smash, smash, guard]
      rewards: {fuel: 2, xp: 1}
      abilities:
        - {bonus: enemy-armour, by: 1, when: {terrain: mountains}}
        - on: wounded
          do: [break-gear: 1]
    flavour:
      en: It has detected a rich seam of iron, moving at forty kilometres an hour.
      pl: Wykrył bogate złoże żelaza, które porusza się czterdzieści na godzinę.
  - id: king-yabby
    name: {en: King Yabby, pl: Król raków}
    icon: crab-claw
    scene: [billabong]
    deck: mountains-scrub
    aquatic: true
    enemy:
      type: beast
      figure: crab
      health: 2
      attack: melee
      dice: [green, white]
      armoured: 1
      intents: [strike, snatch, heavy]
      rewards: {xp: 1}
      defeated: [{draw-gear: 1, aquatic: true, working: true}]
    flavour:
      en: You catch them with meat on a string. Halfway over the creek, you notice the string.
      pl: Łowi się je na mięso i sznurek. W połowie potoku zauważasz sznurek.
  - id: yellowcake-prospector
    name: {en: Yellowcake Prospector, pl: Poszukiwacz uranu}
    icon: miner
    scene: [mine, fallout]
    deck: mountains-scrub
    enemy:
      type: mutant
      figure: prospector
      health: 3
      attack: ranged
      dice: [white, white]
      irradiating: true
      parley: 1
      intents: [strike, guard, flee]
      rewards: {ammo: 1, gear: 1, xp: 1}
    flavour:
      en: He is sure that you are after his nuggets. He keeps them in his cheeks.
      pl: Jest pewien, że czyhasz na jego bryłki. Trzyma je w policzkach.
