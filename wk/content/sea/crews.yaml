sea:
  - id: blackbeards-crew
    name: {en: "Blackbeard's Crew", pl: Załoga Czarnobrodego}
    icon: pirate-captain
    scene: [open-sea, storm]
    printed: true
    flavour:
      en: The beard is on its sixth captain. She wears it on a string.
      pl: Broda ma już szóstego właściciela. Pani kapitan nosi ją na gumce.
    enemy:
      type: human
      figure: boss-blackbeards-crew
      health: 10
      attack: melee
      dice: [red, green, green]
      boss: true
      intents: [strike, snatch, guard]
      stages:
        - wounds: 4
          name: {en: The captain joins in, pl: Kapitan wkracza do akcji}
          intents: [rush, heavy]
        - wounds: 8
          name: {en: The beard comes off, pl: Broda spada}
          intents: [flee, guard]
      rewards: {any: 3, xp: 3}
      abilities:
        - {bonus: enemy-armour, by: 1, when: {hindrances: 2}}
      defeated: [take-gear: captains-cap]
      survives:
        - choose:
            - id: tribute
              label: {en: Pay tribute, pl: Złóż daninę}
              cost: {gear: 1}
            - id: plank
              label: {en: Walk the plank, pl: Wejdź na deskę}
              do: [lost]
  - id: pirates
    name: {en: "Pirates!", pl: "Piraci!"}
    icon: pirate-flag
    scene: [open-sea, dusk]
    printed: true
    flavour:
      en: They learned the trade from a children's book, and are keen to try all of it.
      pl: Fachu uczyli się z książeczki dla dzieci i chcą wypróbować każdy obrazek.
    enemy:
      type: human
      figure: pirate-boat
      health: 4
      attack: melee
      dice: [green, green, white]
      parley: 2
      intents: [strike, rush, snatch, smash]
      rewards: {any: 2, xp: 1}
      survives:
        - choose:
            - id: hold
              label: {en: They loot the hold, pl: Plądrują ładownię}
              do: [lose-gear: 1]
            - id: cannon
              label: {en: They try the cannon, pl: Wypróbowują armatę}
              do: [breach: 2]
          rival: true
  - id: cargo-brotherhood
    name: {en: Cargo Brotherhood, pl: Bractwo cargo}
    icon: wooden-crate
    scene: [slick, dawn]
    printed: true
    flavour:
      en: For thirty years they have prayed for a delivery, and here you are.
      pl: Od trzydziestu lat modlą się o dostawę. I oto jesteś.
    enemy:
      type: human
      figure: pilgrim-barge
      health: 4
      attack: melee
      dice: [white, white, white]
      intents: [strike, snatch, snatch]
      rewards: {gear: 2, xp: 1}
      abilities:
        - {enemy-dice: [red], when: {vehicle: heavy}}
        - {on: fight-start, cost: {gear: 1}, do: [gain: {any: 2}, escape]}
      survives: [damage: 2]
  - id: salvage-boys
    name: {en: Salvage Boys, pl: Chłopaki z odzysku}
    icon: scuba-mask
    scene: [reef]
    printed: true
    aquatic: true
    flavour:
      en: They only ever take from wrecks. That is what the drill is for.
      pl: Biorą wyłącznie z wraków. Po to im wiertarka.
    enemy:
      type: human
      figure: dive-boat
      health: 3
      attack: melee
      dice: [green, white]
      ambush: true
      intents: [strike, smash, smash]
      rewards: {gear: 1, xp: 1}
      defeated: [patch: 1]
      survives:
        - {when: {hindrances: 1}, then: [breach: 2], otherwise: [breach: 1]}
  - id: junk-sailors
    name: {en: Junk Sailors, pl: Dżonkarze}
    icon: shooner-sailboat
    scene: [drowned-towers, dawn]
    printed: true
    flavour:
      en: Four generations under one sail. Grandmother does the prices and the rockets.
      pl: Cztery pokolenia pod jednym żaglem. Babcia odpowiada za ceny i za rakiety.
    enemy:
      type: human
      figure: junk
      health: 4
      attack: ranged
      dice: [green, white, white]
      intents: [strike, heavy, smash]
      rewards: {water: 2, ammo: 1, xp: 1}
      abilities:
        - {on: fight-start, cost: {value: 2}, do: [barter: 2, escape]}
      survives:
        - {for-each: hindrance, do: [breach: 1, wounds: 1]}
  - id: storm-riders
    name: {en: Storm Riders, pl: Jeźdźcy burz}
    icon: wave-surfer
    scene: [high-seas]
    printed: true
    flavour:
      en: Boards, kites and a second set of eyelids. The weather is right behind them.
      pl: Deski, latawce i druga para powiek. Pogoda depcze im po piętach.
    enemy:
      type: mutant
      figure: surfer
      health: 3
      attack: melee
      dice: [blue, white]
      ambush: true
      intents: [strike, rush, flee]
      rewards: {water: 1, xp: 2}
      abilities:
        - {enemy-dice: [red], when: {hindrances: 1}}
        - {perk: no-ranged, when: {hindrances: 2}}
      survives: [sea-dice: 2]
  - id: kmz
    name: {en: KMZ, pl: KMŻ}
    icon: gas-mask
    scene: [oil-rig]
    printed: true
    flavour:
      en: Nobody aboard remembers what the letters stand for, but this is a KMZ exclusion zone.
      pl: Nikt z załogi nie pamięta, co znaczy ten skrót, ale to strefa zastrzeżona KMŻ.
    enemy:
      type: human
      figure: gunboat
      health: 5
      attack: ranged
      dice: [green, green, white]
      irradiating: true
      parley: 2
      intents: [strike, snipe, guard]
      rewards: {ammo: 1, meds: 2, xp: 2}
      survives:
        - {when: {hindrances: 1}, then: [turn-back], otherwise: [lose: {ammo: 2}]}
  - id: arrow-commando
    name: {en: Arrow Commando, pl: Komando strzały}
    icon: bowman
    scene: [atoll, dusk]
    printed: true
    flavour:
      en: The first arrow carries their demands. The second asks whether you got the first.
      pl: Do pierwszej strzały przywiązują żądania. Drugą pytają, czy pierwsza doszła.
    enemy:
      type: human
      figure: archers
      health: 3
      attack: ranged
      dice: [blue, blue]
      ambush: true
      intents: [strike, snipe, snipe]
      rewards: {meds: 1, xp: 1}
      abilities:
        - {enemy-dice: [blue], when: {either: [{ship: slow}, {hindrances: 2}]}}
        - {on: wounded, do: [lose: {water: 1}]}
  - id: icebreakers
    name: {en: Icebreakers, pl: Lodołamacze}
    icon: iceberg
    scene: [open-sea, fog]
    printed: true
    flavour:
      en: They are towing the last iceberg north, and they have never steered round anything.
      pl: Holują na północ ostatnią górę lodową. Jeszcze nigdy niczego nie ominęli.
    enemy:
      type: human
      figure: iceberg
      health: 6
      attack: melee
      dice: [white, white]
      ramming: 2
      intents: [strike, guard, heavy]
      rewards: {water: 4, xp: 2}
      abilities:
        - {on: fight-start, when: {unless: {hindrances: 1}}, cost: {fuel: 1}, do: [escape]}
  - id: thors-squad
    name: {en: "Thor's Squad", pl: Oddział Tora}
    icon: thor-hammer
    scene: [high-seas]
    printed: true
    flavour:
      en: Nine linesmen from Geelong with a longship, a generator and a new religion.
      pl: Dziewięciu elektryków z Geelong. Mają drakkar, agregat i nową wiarę.
    enemy:
      type: human
      figure: longship
      health: 6
      attack: melee
      dice: [red, white]
      ramming: 1
      intents: [strike, heavy, heavy]
      rewards: {fuel: 1, xp: 2}
      abilities:
        - perk: no-armour
      defeated: [mend-gear: 2]
      survives: [break-gear: 1]
  - id: greasers
    name: {en: Greasers, pl: Smarcownicy}
    icon: oil-can
    scene: [slick, glare]
    printed: true
    flavour:
      en: A finger's depth of axle grease keeps out the sun, the salt and most arguments.
      pl: Warstwa towotu gruba na palec chroni przed słońcem, solą i większością argumentów.
    enemy:
      type: human
      figure: oil-barge
      health: 4
      attack: melee
      dice: [green, green]
      intents: [strike, guard, flee]
      rewards: {fuel: 3, xp: 1}
      abilities:
        - {bonus: dice, by: -1, when: {attack: melee}}
        - {on: fight-start, when: {carries: [lighter, flare-gun]}, do: [strike: 4]}
      survives: [lose: {fuel: 2}]
  - id: corsair-skiffs
    name: {en: Corsair Skiffs, pl: Somale}
    icon: ak47
    scene: [reef]
    printed: true
    flavour:
      en: Two outboards, a ladder and a man who already knows what you are worth.
      pl: Dwa silniki, drabina i człowiek, który już wie, ile za ciebie dadzą.
    enemy:
      type: human
      figure: skiff
      health: 3
      attack: ranged
      dice: [green, white, white]
      intents: [strike, rush, snipe]
      rewards: {fuel: 1, ammo: 1, xp: 1}
      abilities:
        - {bonus: enemy-health, by: 2, when: {either: [{ship: heavy}, {hindrances: 1}]}}
      survives:
        - choose:
            - id: ransom
              label: {en: Pay the ransom, pl: Zapłać okup}
              cost: {value: 3}
            - id: refuse
              label: {en: Refuse, pl: Odmów}
              do: [breach: 2]
  - id: skeleton-crew
    name: {en: Skeleton Crew, pl: Szkieletowa załoga}
    icon: skeleton
    scene: [doldrums, fallout]
    printed: true
    flavour:
      en: The reactor took everything off them but the work ethic. Bullets go through the gaps.
      pl: Reaktor zostawił im tylko kości i poczucie obowiązku. Kule przelatują między żebrami.
    enemy:
      type: mutant
      figure: ghost-ship
      health: 3
      attack: melee
      dice: [white, white, white]
      irradiating: true
      intents: [strike, rush, guard]
      rewards: {xp: 1}
      abilities:
        - {bonus: hits, by: -2, when: {attack: ranged}}
      defeated:
        - {draw-gear: 1, aquatic: true}
      survives: [add-hazard: radiation]
