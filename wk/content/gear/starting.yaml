gear:
  - id: pistol
    name: {en: Pistol, pl: Pistolet, pl-object: Pistolet}
    icon: pistol-gun
    copies: 2
    starting: true
    slot: hand
    value: 2
    repair: 1
    weapon: {attack: ranged, dice: [green]}
    abilities:
      - {on: victory, when: {spare: 2}, do: [gain: {ammo: 1}]}
    flavour:
      en: Six previous owners, none of them careful.
      pl: Sześciu poprzednich właścicieli. Żaden nie oddał go dobrowolnie.
  - id: knife
    name: {en: Knife, pl: Nóż, pl-object: Nóż}
    icon: bowie-knife
    copies: 2
    starting: true
    aquatic: true
    sturdy: true
    slot: hand
    value: 1
    repair: 1
    weapon: {attack: melee, dice: [white]}
    flavour:
      en: Wipe it before dinner.
      pl: Przed kolacją wypada go wytrzeć.
  - id: paddle
    name: {en: Paddle, pl: Wiosło, pl-object: Wiosło}
    icon: paddles
    printed: true
    starting: true
    aquatic: true
    slot: two-hands
    value: 2
    repair: 1
    weapon: {attack: melee, dice: [blue, white]}
    abilities:
      - on: sea-card
        when: {hindrances: 1}
        cost: {wounds: 1}
        do: [ease: 1]
    flavour:
      en: Whatever creek you end up in, you have come prepared.
      pl: Jednym końcem odpychasz się od skał, drugim od ludzi.
  - id: roo-rifle
    name: {en: Roo Rifle, pl: Sztucer na kangury, pl-object: Sztucer na kangury}
    icon: lee-enfield
    starting: true
    slot: two-hands
    value: 3
    repair: 2
    weapon: {attack: ranged, dice: [blue, green]}
    abilities:
      - {bonus: hits, by: 1, when: {enemy: beast}}
      - {bonus: rerolls, by: 1, when: {tactic: aim}}
    flavour:
      en: Sighted in when kangaroos were smaller and ran away.
      pl: Przystrzelany w czasach, gdy kangury były mniejsze i uciekały.
  - id: slingshot
    name: {en: Slingshot, pl: Proca, pl-object: Procę}
    icon: slingshot
    starting: true
    slot: hand
    value: 2
    repair: 1
    weapon: {attack: ranged, dice: [white], ammo: false}
    abilities:
      - {bonus: hits, by: -1, when: {attack: ranged}}
      - {bonus: hits, by: 1, when: {tactic: cover, attack: ranged}}
    flavour:
      en: The entire continent is made of ammunition.
      pl: Cały kontynent składa się z amunicji.
  - id: tyre-iron
    name: {en: Tyre Iron, pl: Łyżka do opon, pl-object: Łyżkę do opon}
    icon: tire-iron
    starting: true
    slot: hand
    value: 2
    repair: 1
    weapon: {attack: melee, dice: [white]}
    abilities:
      - {bonus: repair, by: 1}
      - {on: victory, when: {spare: 2, enemy: machine}, do: [mend-gear: 1]}
    flavour:
      en: Loosens nuts, rims and tongues.
      pl: Podważa opony, zamki i cudze argumenty.
  - id: leather-jacket
    name: {en: Leather Jacket, pl: Skórzana kurtka, pl-object: Skórzaną kurtkę}
    icon: leather-vest
    copies: 2
    starting: true
    slot: armour
    value: 2
    repair: 1
    armour: 1
    flavour:
      en: Forty-four degrees in the shade, and nobody has ever been seen to take one off.
      pl: Czterdzieści cztery stopnie w cieniu, a nikt jej jeszcze nie zdjął.
  - id: road-sign-plate
    name: {en: Road-Sign Plate, pl: Kirys ze znaków, pl-object: Kirys ze znaków}
    icon: stop-sign
    starting: true
    slot: armour
    value: 3
    repair: 2
    armour: 2
    abilities:
      - {bonus: dice, by: -1, when: {skill: survival}}
    flavour:
      en: The front says GIVE WAY. Hardly anyone does.
      pl: Na piersi ma „Ustąp pierwszeństwa”. Mało kto się stosuje.
  - id: bin-lid
    name: {en: Bin Lid, pl: Pokrywa od kubła, pl-object: Pokrywę od kubła}
    icon: trash-can
    starting: true
    slot: hand
    value: 1
    repair: 1
    abilities:
      - {bonus: armour, by: 2, when: {enemy: melee}}
    flavour:
      en: The council has not been round to collect it.
      pl: Zakład oczyszczania miasta jakoś się o nią nie upomina.
  - id: toolbox
    name: {en: Toolbox, pl: Skrzynka z narzędziami, pl-object: Skrzynkę z narzędziami}
    icon: toolbox
    starting: true
    slot: item
    value: 2
    repair: 1
    abilities:
      - {dice: [green], when: {skill: tech}}
    flavour:
      en: Every socket but the ten-millimetre.
      pl: Komplet nasadek, oczywiście bez dziesiątki.
  - id: first-aid-tin
    name: {en: First-Aid Tin, pl: Blaszana apteczka, pl-object: Blaszaną apteczkę}
    icon: first-aid-kit
    starting: true
    slot: item
    value: 2
    repair: 1
    abilities:
      - {bonus: meds-healing, by: 1}
      - {bonus: rerolls, by: 1, when: {skill: aid}}
    flavour:
      en: It used to hold shortbread, and still disappoints children.
      pl: Kiedyś były w niej ciastka. Do dziś rozczarowuje dzieci.
  - id: swag
    name: {en: Swag, pl: Derka, pl-object: Derkę}
    icon: sleeping-bag
    starting: true
    slot: item
    value: 1
    repair: 1
    abilities:
      - {bonus: camp-healing, by: 1}
    flavour:
      en: Shake it out first. Wait. Shake it out again.
      pl: Najpierw wytrzep. Odczekaj. Wytrzep jeszcze raz.
  - id: carton-of-smokes
    name: {en: Carton of Smokes, pl: Karton fajek, pl-object: Karton fajek}
    icon: cigarette
    starting: true
    works-stowed: true
    slot: item
    value: 3
    repair: 2
    abilities:
      - on: roll
        when: {skill: negotiation}
        cost: {this: discard}
        do: [boon: {bonus: successes, by: 2}]
    flavour:
      en: The warning on the packet promises death in thirty years. People find that cheering.
      pl: Napis na paczce grozi śmiercią za trzydzieści lat. Ludziom od razu robi się raźniej.
  - id: binoculars
    name: {en: Binoculars, pl: Lornetka, pl-object: Lornetkę}
    icon: binoculars
    starting: true
    slot: item
    value: 2
    repair: 1
    abilities:
      - {bonus: exploration, by: 1}
    flavour:
      en: Brings nothing eight times closer, and now and then a shed.
      pl: Przybliża pustkę ośmiokrotnie. Czasem trafi się w niej szopa.
  - id: armbands
    name: {en: Armbands, pl: Dmuchane rękawki, pl-object: Dmuchane rękawki}
    icon: plastic-duck
    starting: true
    aquatic: true
    slot: item
    value: 1
    repair: 1
    abilities:
      - on: aquatic-challenge
        cost: {this: break}
        do: [aquatic-tokens: 1]
    flavour:
      en: They have ducks on. The people who laughed have mostly drowned.
      pl: Są w kaczuszki. Ci, którzy się śmiali, w większości utonęli.
