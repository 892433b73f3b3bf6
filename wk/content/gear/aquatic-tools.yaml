gear:
  - id: aqualung
    name: {en: Aqualung, pl: Akwalung, pl-object: Akwalung}
    icon: scuba-tanks
    printed: true
    copies: 2
    aquatic: true
    slot: item
    value: 4
    repair: 2
    abilities:
      - {perk: aquatic}
      - {prevent: contamination, limit: round}
    flavour:
      en: Filled before the Scourge. People have paid just for a sniff.
      pl: Napełniony jeszcze przed Dopustem. Są tacy, co płacą za jeden wdech.
  - id: diving-kit
    name: {en: Diving Kit, pl: Zestaw nurka, pl-object: Zestaw nurka}
    icon: swimfins
    printed: true
    copies: 2
    aquatic: true
    slot: item
    value: 4
    repair: 2
    abilities:
      - on: aquatic-challenge
        cost: {fuel: 1}
        do: [aquatic-tokens: 3]
      - {bonus: exploration, by: 1, when: {at: coast}}
    flavour:
      en: Fins, weights, a garden hose and a compressor that you must trust to keep running.
      pl: Płetwy, balast, wąż ogrodowy i sprężarka, której trzeba wierzyć na słowo.
  - id: diving-mask
    name: {en: Diving Mask, pl: Maska nurka, pl-object: Maskę nurka}
    icon: snorkel
    printed: true
    aquatic: true
    slot: item
    value: 3
    repair: 1
    abilities:
      - {dice: [green], when: {during: aquatic-challenge}}
    flavour:
      en: Now you can see what is down there. There is no way to undo this.
      pl: Teraz widzisz, co pływa pod spodem. Tego się nie da odzobaczyć.
  - id: dry-cover
    name: {en: Dry Cover, pl: Pokrowiec, pl-object: Pokrowiec}
    icon: duffel-bag
    printed: true
    aquatic: true
    slot: item
    value: 4
    repair: 1
    abilities:
      - on: aquatic-challenge
        do: [aquatic-tokens: 1]
    flavour:
      en: Roll the top down three times. Everyone who rolled it twice has a story.
      pl: Brzeg zawija się trzy razy. Kto zawinął dwa, ten ma co opowiadać.
  - id: lifebuoy
    name: {en: Lifebuoy, pl: Koło ratunkowe, pl-object: Koło ratunkowe}
    icon: life-buoy
    printed: true
    aquatic: true
    works-stowed: true
    slot: item
    value: 2
    repair: 1
    abilities:
      - {prevent: wounds, up-to: 3, when: {either: [{at: sea}, {during: aquatic-challenge}]}, cost: {this: break}}
    flavour:
      en: It has had five ships' names painted on it, and outlived them all.
      pl: Malowano na nim nazwy pięciu statków. Przeżyło wszystkie.
  - id: life-raft
    name: {en: Life Raft, pl: Ponton ratowniczy, pl-object: Ponton ratowniczy}
    icon: raft
    printed: true
    aquatic: true
    works-stowed: true
    slot: item
    value: 3
    repair: 2
    abilities:
      - {prevent: lost, cost: {this: discard}}
    flavour:
      en: Pull the cord only in an emergency, and never in the cab.
      pl: Za linkę ciągnąć tylko w ostateczności i nigdy w szoferce.
  - id: gills
    name: {en: “Gills”, pl: „Skrzela”, pl-object: „Skrzela”}
    icon: fish-scales
    printed: true
    aquatic: true
    works-stowed: true
    slot: item
    value: 2
    repair: 1
    abilities:
      - on: aquatic-challenge
        cost: {this: discard}
        do: [aquatic-tokens: 3, heal: 2, radiation: 1]
    flavour:
      en: One jab in the neck. They close up by teatime, in most cases.
      pl: Jeden zastrzyk w szyję. Do wieczora zarastają, przynajmniej u większości.
  - id: seaweed
    name: {en: Seaweed, pl: Wodorosty, pl-object: Wodorosty}
    icon: algae
    printed: true
    aquatic: true
    works-stowed: true
    slot: item
    value: 2
    repair: 1
    abilities:
      - on: pause
        when: {knight: irradiated}
        cost: {this: discard}
        do: [cleanse: 2, heal: 1]
    flavour:
      en: Full of iodine. Chew until it stops resisting.
      pl: Samo zdrowie i jod. Żuć, aż przestaną się bronić.
  - id: collision-mat
    name: {en: Collision Mat, pl: Plaster awaryjny, pl-object: Plaster awaryjny}
    icon: rolled-cloth
    aquatic: true
    works-stowed: true
    slot: item
    value: 3
    repair: 1
    abilities:
      - {prevent: breach, up-to: 2, cost: {this: discard}}
    flavour:
      en: Canvas, tar and four ropes. It still says WELCOME.
      pl: Brezent, smoła i cztery liny. Spod smoły wciąż przebija napis „Witamy”.
