vehicle:
  - id: trail-bike
    name: {en: Trail Bike, pl: Motocykl crossowy}
    icon: full-motorcycle-helmet
    weight: light
    speed: 5
    tank: 2
    cargo: 3
    durability: 3
    abilities:
      - {bonus: mountains-cost, by: -1}
    flavour:
      en: Goes wherever a goat can, and is less fussy about what it drinks.
      pl: Wjedzie wszędzie, gdzie wejdzie koza, a pije byle co.
  - id: dune-buggy
    name: {en: Dune Buggy, pl: Łazik wydmowy}
    icon: jeep
    weight: light
    speed: 4
    tank: 3
    cargo: 3
    durability: 4
    abilities:
      - {bonus: desert-cost, by: -1}
    flavour:
      en: Scaffolding, a lawn chair and four tyres off an aeroplane.
      pl: Rusztowanie, krzesło ogrodowe i cztery opony z samolotu.
  - id: pursuit-car
    name: {en: Pursuit Car, pl: Wóz pościgowy}
    icon: police-car
    weight: light
    speed: 4
    tank: 4
    cargo: 3
    durability: 3
    abilities:
      - on: pause
        when: {at: australia, terrain: highway}
        cost: {fuel: 1}
        do: [shift: 2]
    flavour:
      en: The siren still works. Out of habit, even raiders pull over.
      pl: Syrena wciąż działa. Nawet bandyci odruchowo zjeżdżają na pobocze.
  - id: ute
    name: {en: Ute, pl: Pikap}
    icon: flatbed
    weight: medium
    speed: 4
    tank: 2
    cargo: 5
    durability: 4
    abilities:
      - on: explore
        limit: round
        do: [gain: {fuel: 1}]
    flavour:
      en: >-
        There is a siphon hose behind the seat. There has always been a siphon hose behind the
        seat.
      pl: Za fotelem leży wężyk do spuszczania paliwa. Chyba montowali go fabrycznie.
  - id: ambulance
    name: {en: Ambulance, pl: Karetka}
    icon: ambulance
    weight: medium
    speed: 4
    tank: 3
    cargo: 4
    durability: 3
    abilities:
      - on: camp
        do: [heal: 1, cleanse: 1]
    flavour:
      en: The last clean sheets in Australia, at a hundred and ten an hour.
      pl: Ostatnia czysta pościel w Australii, i to na kółkach.
  - id: ice-cream-van
    name: {en: Ice-Cream Van, pl: Furgonetka z lodami}
    icon: food-truck
    weight: medium
    speed: 3
    tank: 4
    cargo: 4
    durability: 4
    abilities:
      - on: camp
        may: true
        do: [barter: 2]
    flavour:
      en: >-
        Play Greensleeves anywhere on the continent and someone will walk out of the haze with
        something to swap.
      pl: Puść melodyjkę na dowolnym pustkowiu, a zza wydmy wyjdzie ktoś z towarem na wymianę.
  - id: prime-mover
    name: {en: Prime Mover, pl: Ciągnik siodłowy}
    icon: truck
    weight: heavy
    speed: 3
    tank: 3
    cargo: 6
    durability: 5
    abilities:
      - {bonus: hits, by: 2, when: {tactic: ram}}
    flavour:
      en: The brakes went years ago. Other traffic has taken over their duties.
      pl: Hamulce wysiadły lata temu. Ich obowiązki przejęli inni uczestnicy ruchu.
  - id: bank-van
    name: {en: Bank Van, pl: Bankowóz}
    icon: apc
    weight: heavy
    speed: 3
    tank: 2
    cargo: 5
    durability: 6
    abilities:
      - {bonus: armour, by: 1}
    flavour:
      en: It came with four million dollars, which lasted one cold winter.
      pl: W środku były cztery miliony dolarów. Starczyło na jedną chłodną zimę.
