# Speed is the water that a ship adds to a route: a fast one saves some (V10).
ship:
  - id: raft
    name: {en: Raft, pl: Tratwa, pl-object: Tratwę}
    icon: raft
    printed: true
    weight: medium
    hull: 3
    cost: 0
    speed: 1
    aquatic-tokens: 2
    abilities:
      - on: arrival
        do: [patch: 1]
    flavour:
      en: You are already half in the water. Whatever floats past becomes more raft.
      pl: I tak siedzisz po pas w wodzie. Co przepłynie obok, staje się częścią tratwy.
  - id: speedboat
    name: {en: Speedboat, pl: Ścigacz, pl-object: Ścigacz}
    icon: speed-boat
    printed: true
    weight: light
    hull: 3
    cost: 1
    speed: -2
    abilities:
      - on: fight-start
        cost: {fuel: 1}
        do: [escape]
    flavour:
      en: Two settings, and the other one is "off".
      pl: Ma dwa biegi, a ten drugi to „wyłączony”.
  - id: catamaran
    name: {en: Catamaran, pl: Katamaran, pl-object: Katamaran}
    icon: sail
    printed: true
    weight: medium
    hull: 3
    cost: 2
    speed: -1
    aquatic-tokens: 1
    abilities:
      - {bonus: hindrances, by: -1}
    flavour:
      en: Two halves of two wrecks, and it skips over what sank them both.
      pl: Dwie połówki dwóch wraków. Przemyka nad tym, co zatopiło oba.
  - id: luxury-yacht
    name: {en: Luxury Yacht, pl: Luksusowy jacht, pl-object: Luksusowy jacht}
    icon: martini
    printed: true
    weight: medium
    hull: 4
    cost: 3
    speed: -1
    abilities:
      - on: arrival
        do: [heal: 3]
    flavour:
      en: The owner is still in the master cabin. He takes up very little room.
      pl: Właściciel wciąż leży w głównej kajucie. Zajmuje bardzo mało miejsca.
  - id: submarine
    name: {en: Submarine, pl: Okręt podwodny, pl-object: Okręt podwodny}
    icon: submarine
    printed: true
    weight: medium
    hull: 4
    cost: 3
    speed: 0
    aquatic-tokens: 3
    abilities:
      - {bonus: sea-dice, by: -1}
    flavour:
      en: The weather happens to other people. Do not lean on the welds.
      pl: Pogoda zdarza się innym. Nie opieraj się o spawy.
  - id: trawler
    name: {en: Trawler, pl: Trawler, pl-object: Trawler}
    icon: fishing-net
    printed: true
    weight: medium
    hull: 5
    cost: 2
    speed: 1
    aquatic-tokens: 1
    abilities:
      - on: arrival
        do: [draw-gear: 1]
    flavour:
      en: No fish since the Scourge, but the nets never come up empty.
      pl: Ryb nie ma od Dopustu, ale sieci nigdy nie wracają puste.
  - id: whaler
    name: {en: Whaler, pl: Kuter wielorybniczy, pl-object: Kuter wielorybniczy}
    icon: harpoon-chain
    printed: true
    weight: heavy
    hull: 4
    cost: 3
    speed: 0
    aquatic-tokens: 1
    abilities:
      - on: fight-start
        do: [strike: 2]
    flavour:
      en: The gun on the bow was built for whales. It has had to broaden its mind.
      pl: Działko na dziobie zbudowano na wieloryby. Musiało poszerzyć horyzonty.
  - id: barge
    name: {en: Barge, pl: Barka, pl-object: Barkę}
    icon: cargo-crate
    printed: true
    weight: heavy
    hull: 5
    cost: 1
    speed: 1
    abilities:
      - on: arrival
        do: [repair: 2]
    flavour:
      en: A flat deck, a slow week and nothing to do but lie under the truck.
      pl: Płaski pokład, leniwy tydzień i nic do roboty poza leżeniem pod wozem.
  - id: ferry
    name: {en: Ferry, pl: Prom, pl-object: Prom}
    icon: iron-hulled-warship
    printed: true
    weight: heavy
    hull: 4
    cost: 2
    speed: 0
    abilities:
      - on: voyage-start
        may: true
        do: [barter: 2]
    flavour:
      en: The kiosk on the car deck has never closed. Nobody has told the kiosk.
      pl: Kiosk na pokładzie samochodowym działa bez przerwy. Nikt mu nie powiedział.
  - id: container-ship
    name: {en: Container Ship, pl: Kontenerowiec, pl-object: Kontenerowiec}
    icon: cargo-ship
    printed: true
    weight: heavy
    hull: 7
    cost: 3
    speed: 1
    abilities:
      - {prevent: breach, up-to: 1, limit: action}
    flavour:
      en: It takes a day to stop. Most things that it meets take less.
      pl: Hamuje cały dzień. To, co napotka, zatrzymuje się znacznie szybciej.
