wasteland:
  - id: attack-from-the-water
    name: {en: Attack from the Water, pl: Atak z wody}
    icon: croc-jaws
    scene: [billabong]
    printed: true
    copies: 2
    deck: highway-desert
    aquatic: true
    enemy:
      type: beast
      figure: crocodile
      health: 2
      attack: melee
      dice: [green, white]
      ambush: true
      intents: [strike, rush, snatch]
      rewards: {gear: 1, xp: 1}
      abilities:
        - {enemy-dice: [green], when: {at: coast}}
    flavour:
      en: The depth marker at the floodway reads one metre. Then it blinks.
      pl: Wodowskaz przy brodzie pokazuje metr. Potem mruga.
  - id: botany-bay-boys
    name: {en: Botany Bay Boys, pl: Chłopcy z Botany Bay}
    icon: manacles
    scene: [dusk]
    printed: true
    copies: 2
    deck: highway-desert
    enemy:
      type: human
      figure: brute
      health: 4
      attack: melee
      dice: [green, white, white]
      parley: 2
      intents: [strike, heavy, snatch]
      rewards: {any: 1, xp: 1}
      survives: [lose: {any: 2}]
    flavour:
      en: They wear the leg irons out of respect for tradition, and swing them for the same reason.
      pl: Kajdany noszą z szacunku dla tradycji. Z tego samego powodu nimi wywijają.
  - id: heralds-of-the-abyss
    name: {en: Heralds of the Abyss, pl: Heroldowie otchłani}
    icon: cultist
    scene: [storm]
    printed: true
    deck: highway-desert
    enemy:
      type: mutant
      figure: zealot
      health: 4
      attack: melee
      dice: [green, green, white]
      intents: [strike, guard, heavy]
      rewards: {water: 1, xp: 2}
      abilities:
        - {perk: aquatic-enemy, when: {at: coast}}
      survives: [contamination: 1]
    flavour:
      en: The sea is coming for everyone, they preach. For those who can't wait, they tow a tank of it.
      pl: Głoszą, że morze przyjdzie po każdego. Dla niecierpliwych wożą je w cysternie.
  - id: dolls
    name: {en: Dolls, pl: Laleczki}
    icon: puppet
    scene: [night]
    printed: true
    deck: highway-desert
    enemy:
      type: machine
      figure: dolls
      health: 3
      attack: melee
      dice: [white, white, white]
      ambush: true
      intents: [strike, rush, snatch]
      rewards: {gear: 1, xp: 1}
      survives: [break-gear: 1]
    flavour:
      en: A lorryload of toys went over here long ago. They have been so lonely, and they have found the scissors.
      pl: Dawno temu wywróciła się tu ciężarówka z zabawkami. Tak bardzo tęskniły. I znalazły nożyczki.
  - id: big-merino
    name: {en: The Big Merino, pl: Wielki Merynos}
    icon: ram-profile
    scene: [dust]
    deck: highway-desert
    enemy:
      type: machine
      figure: boss-big-merino
      health: 10
      attack: melee
      dice: [red, green, white]
      ramming: 1
      boss: true
      intents: [strike, smash, guard]
      stages:
        - wounds: 3
          name: {en: Stampede, pl: Galop}
          intents: [rush, rush, heavy]
        - wounds: 7
          name: {en: Down to the rebar, pl: Gołe zbrojenie}
          intents: [heavy, smash]
          abilities: [{bonus: hits, by: 1, when: {attack: ranged}}]
      rewards: {fuel: 3, xp: 4}
      defeated: [{draw-gear: 1, working: true}]
    flavour:
      en: Fifteen metres of concrete sheep on a mining chassis. The gift shop is now the engine room.
      pl: Piętnaście metrów betonowego barana na podwoziu z kopalni. W sklepiku z pamiątkami jest teraz maszynownia.
  - id: highway-patrol
    name: {en: Highway Patrol, pl: Drogówka}
    icon: police-car
    scene: [highway]
    deck: highway-desert
    enemy:
      type: human
      figure: constable
      health: 4
      attack: ranged
      dice: [green, white]
      parley: 2
      intents: [strike, snipe, smash]
      rewards: {fuel: 1, ammo: 1, xp: 1}
      abilities:
        - {enemy-dice: [red], when: {vehicle: [damaged, wreck]}}
        - {bonus: run-cost, by: 1}
    flavour:
      en: Third-generation constables. Murder is outside their remit, but that tail light is not.
      pl: Posterunkowi w trzecim pokoleniu. Morderstwa to nie ich wydział, ale twoje tylne światło – owszem.
  - id: emu-veterans
    name: {en: Emu Veterans, pl: Emu weterani}
    icon: ostrich
    scene: [dawn]
    deck: highway-desert
    enemy:
      type: beast
      figure: emu
      health: 3
      attack: melee
      dice: [green, green]
      intents: [strike, rush, rush, flee]
      rewards: {ammo: 2, xp: 1}
      abilities:
        - {bonus: hits, by: -2, when: {attack: ranged}}
    flavour:
      en: They have beaten one army already, and are still carrying most of its bullets.
      pl: Jedną armię już pokonały. Większość jej kul wciąż noszą w sobie.
  - id: siphoners
    name: {en: Siphoners, pl: Spuszczacze}
    icon: jerrycan
    scene: [roadhouse]
    deck: highway-desert
    enemy:
      type: human
      figure: biker
      health: 3
      attack: melee
      dice: [white, white]
      intents: [strike, snatch, flee, flee]
      rewards: {fuel: 2, xp: 1}
      abilities:
        - on: fight-start
          do: [lose: {fuel: 1}]
      survives: [lose: {fuel: 1}]
    flavour:
      en: No teeth, no eyebrows, and lungs like a pearl diver's. None of them smokes any more.
      pl: Bez zębów, bez brwi, za to z płucami poławiaczy pereł. Palących już wśród nich nie ma.
  - id: glass-walker
    name: {en: Glass Walker, pl: Szklany piechur}
    icon: crystalize
    scene: [glare]
    deck: highway-desert
    enemy:
      type: mutant
      figure: glass-walker
      health: 4
      attack: melee
      dice: [green, green]
      armoured: 1
      irradiating: true
      intents: [strike, heavy, heavy]
      rewards: {xp: 2}
    flavour:
      en: He was on the beach when the sand melted. He is still looking for where he parked.
      pl: Był na plaży, kiedy stopił się piasek. Do dziś szuka, gdzie zaparkował.
  - id: speed-camera
    name: {en: Speed Camera, pl: Fotoradar}
    icon: cctv-camera
    scene: [highway]
    deck: highway-desert
    enemy:
      type: machine
      figure: sentry
      health: 2
      attack: ranged
      dice: [green, white]
      ambush: true
      intents: [strike, snipe, smash]
      rewards: {ammo: 2, xp: 1}
      abilities:
        - {enemy-dice: [green], when: {terrain: highway}}
    flavour:
      en: When the post stopped running, it was upgraded to deliver the penalty itself.
      pl: Odkąd nie działa poczta, wymierza karę na miejscu.
  - id: bull-camel
    name: {en: Bull Camel, pl: Wielbłąd w rui}
    icon: camel-head
    scene: [desert]
    deck: highway-desert
    enemy:
      type: beast
      figure: camel
      health: 4
      attack: melee
      dice: [green, white]
      ramming: 1
      intents: [strike, rush, smash]
      rewards: {water: 2, xp: 1}
    flavour:
      en: He takes your vehicle for a rival. That is the better of the two possibilities.
      pl: Bierze twój wóz za rywala. To ta lepsza z dwóch możliwości.
  - id: wedge-tail
    name: {en: Wedge-Tail, pl: Orzeł padlinożerca}
    icon: eagle-head
    scene: [day]
    deck: highway-desert
    enemy:
      type: beast
      figure: eagle
      health: 3
      attack: melee
      dice: [red]
      intents: [strike, snatch, flee]
      rewards: {xp: 1}
      abilities:
        - {bonus: dice, by: -1, when: {attack: melee}}
        - perk: no-ram
      defeated: [draw-gear: 1]
      survives: [lose-gear: 1]
    flavour:
      en: Raised on roadkill, it has worked out that there is no need to wait.
      pl: Wychował się na tym, co rozjechane, i odkrył, że wcale nie trzeba czekać.
