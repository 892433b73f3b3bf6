gear:
  - id: bomb-flail
    name: {en: Bomb Flail, pl: Bombowy kiścień, pl-object: Bombowy kiścień}
    icon: flail
    printed: true
    slot: two-hands
    value: 5
    repair: 3
    weapon: {attack: melee, dice: [red, red]}
    abilities:
      - on: roll
        when: {attack: melee}
        cost: {wounds: 1, this: break}
        do: [boon: {bonus: hits, by: 4}]
    flavour:
      en: Opinions differ on how long the chain should be. The short-chain school has gone quiet.
      pl: Trwa spór o właściwą długość łańcucha. Zwolennicy krótkiego ostatnio milczą.
  - id: heavy-boomerang
    name: {en: Heavy Boomerang, pl: Ciężki bumerang, pl-object: Ciężki bumerang}
    icon: armored-boomerang
    printed: true
    sturdy: true
    slot: hand
    value: 4
    repair: 1
    weapon: {attack: ranged, dice: [green], ammo: false}
    abilities:
      - {enemy-dice: [white]}
      - {bonus: hits, by: 2, when: {attack: ranged, intent: [guard, flee]}}
    flavour:
      en: Four kilos of leaf spring. The bad news is that it comes back.
      pl: Cztery kilo resoru. Zła wiadomość jest taka, że wraca.
  - id: woomera
    name: {en: Woomera, pl: Woomera, pl-object: Woomerę}
    icon: thrown-spear
    printed: true
    slot: two-hands
    value: 4
    repair: 1
    weapon: {attack: ranged, dice: [blue, green], ammo: false}
    abilities:
      - on: victory
        when: {enemy: beast}
        do: [heal: 2]
    flavour:
      en: >-
        Spear-thrower, chisel and dish. The rocket range that borrowed its name lasted less well.
      pl: >-
        Miotacz oszczepów, dłuto i miska w jednym. Poligon rakietowy, który wziął od niej nazwę,
        zestarzał się gorzej.
  - id: knuckleduster
    name: {en: Knuckleduster, pl: Kastet, pl-object: Kastet}
    icon: brass-knuckles
    printed: true
    sturdy: true
    slot: item
    value: 3
    repair: 1
    abilities:
      - {perk: brawler}
      - {dice: [green], when: {attack: unarmed}}
    flavour:
      en: Engraved “To Mum”.
      pl: Z grawerunkiem „Kochanej Mamie”.
  - id: sawn-off
    name: {en: Sawn-Off, pl: Obrzyn, pl-object: Obrzyn}
    icon: sawed-off-shotgun
    copies: 2
    slot: hand
    value: 4
    repair: 2
    weapon: {attack: ranged, dice: [white]}
    abilities:
      - {dice: [red], when: {attack: ranged, enemy: melee}}
      - {bonus: armour, by: 2, when: {intent: rush}}
    flavour:
      en: Accurate to the far side of a kitchen.
      pl: Celny na długość kuchni.
  - id: revolver
    name: {en: Revolver, pl: Rewolwer, pl-object: Rewolwer}
    icon: revolver
    slot: hand
    value: 4
    repair: 2
    weapon: {attack: ranged, dice: [blue]}
    abilities:
      - {perk: free-push, when: {attack: ranged}}
    flavour:
      en: Five shots or six? Pull again and find out.
      pl: Pięć strzałów czy sześć? Naciśnij jeszcze raz, to się dowiesz.
  - id: nail-gun
    name: {en: Nail Gun, pl: Gwoździarka, pl-object: Gwoździarkę}
    icon: stapler-pneumatic
    slot: hand
    value: 3
    repair: 1
    weapon: {attack: ranged, dice: [green]}
    abilities:
      - on: pause
        when: {vehicle: damaged}
        cost: {ammo: 1}
        do: [repair: 2]
    flavour:
      en: Whatever you point it at stops moving about.
      pl: W cokolwiek wycelujesz, przestaje się telepać.
  - id: marksmans-rifle
    name: {en: Marksman's Rifle, pl: Karabin wyborowy, pl-object: Karabin wyborowy}
    icon: rifle
    slot: two-hands
    value: 6
    repair: 3
    weapon: {attack: ranged, dice: [blue, blue, blue]}
    abilities:
      - {perk: first-strike}
      - {perk: no-parley}
      - {bonus: hits, by: 2, when: {tactic: aim}}
    flavour:
      en: At this range it is hard to hear their side of the story.
      pl: Z tej odległości trudno wysłuchać drugiej strony.
  - id: machine-gun
    name: {en: Machine Gun, pl: Karabin maszynowy, pl-object: Karabin maszynowy}
    icon: machine-gun
    slot: two-hands
    value: 6
    repair: 3
    weapon: {attack: ranged, dice: [red, blue]}
    abilities:
      - on: fight-start
        when: {has: {ammo: 2}}
        cost: {ammo: 1}
        do: [boon: {dice: [blue, blue, blue], when: {attack: ranged}}]
    flavour:
      en: Taken from outside a war memorial. It was glad of the work.
      pl: Zdjęty z cokołu przed domem kombatanta. Ucieszył się, że znów jest potrzebny.
  - id: machete
    name: {en: Machete, pl: Maczeta, pl-object: Maczetę}
    icon: machete
    copies: 2
    slot: hand
    value: 4
    repair: 1
    weapon: {attack: melee, dice: [green]}
    abilities:
      - {bonus: scrub-cost, by: -1}
      - {on: victory, when: {spare: 2, enemy: [beast, mutant]}, do: [gain: {meds: 1}]}
    flavour:
      en: For undergrowth, including the kind that screams.
      pl: Do zarośli, również tych, które krzyczą.
  - id: cricket-bat
    name: {en: Cricket Bat, pl: Kij do krykieta, pl-object: Kij do krykieta}
    icon: cricket-bat
    sturdy: true
    slot: two-hands
    value: 4
    repair: 1
    weapon: {attack: melee, dice: [green, green, white]}
    abilities:
      - {bonus: armour, by: 2, when: {enemy: ranged}}
      - {on: victory, when: {spare: 3}, do: [gain: {xp: 1}]}
    flavour:
      en: Signed by the whole team. Watch the ball, and keep your elbow up.
      pl: Z autografami całej reprezentacji. Odbija wszystko, byle trzymać łokieć wysoko.
  - id: chainsaw
    name: {en: Chainsaw, pl: Piła łańcuchowa, pl-object: Piłę łańcuchową}
    icon: chainsaw
    slot: two-hands
    value: 5
    repair: 2
    weapon: {attack: melee, dice: [green, white]}
    abilities:
      - on: fight-start
        cost: {fuel: 1}
        do: [boon: {bonus: hits, by: 4, when: {attack: melee}}]
    flavour:
      en: Starts on the third pull. Most enemies will wait for two.
      pl: Odpala za trzecim szarpnięciem. Przeciwnicy czekają zwykle do drugiego.
  - id: stockwhip
    name: {en: Stockwhip, pl: Bat poganiacza, pl-object: Bat poganiacza}
    icon: whip
    slot: hand
    value: 3
    repair: 1
    weapon: {attack: melee, dice: [green]}
    abilities:
      - on: fight-start
        when: {enemy: beast, unless: {enemy: boss}}
        may: true
        do: [escape]
      - {perk: first-strike, when: {intent: snatch}}
    flavour:
      en: Somewhere under the extra heads, it remembers being a cow.
      pl: Gdzieś pod dodatkowymi łbami każde bydlę pamięta ten dźwięk.
