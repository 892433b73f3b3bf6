special:
  - id: swallow-lifebelt
    campaign: swallow
    number: 121
    name: {en: Painted Lifebelt, pl: Malowane koło ratunkowe}
    icon: life-buoy
    abilities:
      - {prevent: lost, limit: game}
      - {on: aquatic-challenge, do: [aquatic-tokens: 1]}
    flavour:
      en: Nine coats of white, and the name done with a feather.
      pl: Dziewięć warstw bieli i nazwa wypisana piórkiem.

  - id: swallow-starter
    campaign: swallow
    number: 122
    name: {en: Idris's Sourdough, pl: Zakwas Idrisa}
    icon: bread
    abilities:
      - {on: pause, may: true, limit: game, do: [heal: 4]}
    flavour:
      en: It has to be fed daily and kept warm, which is more than you get.
      pl: Trzeba go co dzień karmić i trzymać w cieple. Tobie nikt tego nie zapewnia.

  - id: swallow-crystal-set
    campaign: swallow
    number: 123
    name: {en: Juno's First Wireless, pl: Pierwsze radio Juno}
    icon: pocket-radio
    abilities:
      - {on: side-trip, do: [gain: {xp: 1}]}
      - {on: camp, limit: game, do: [rumour: 1]}
    flavour:
      en: A razor blade, a pencil lead and a bedspring. She was eight.
      pl: Żyletka, grafit z ołówka i sprężyna z łóżka. Miała osiem lat.

  - id: swallow-letters
    campaign: swallow
    number: 124
    name: {en: Bundle of Letters, pl: Paczka listów}
    icon: envelope
    abilities:
      - {on: arrival, when: {at: destination}, do: [gain: {any: 1}]}
    flavour:
      en: All are addressed to Mum or Dad, The Sea. Nobody who sees them lets you leave empty-handed.
      pl: >-
        Na każdym adres: Mama albo Tata, Morze. Kto je zobaczy, nie puści cię z pustymi rękami.

  - id: swallow-mug
    campaign: swallow
    number: 125
    name: {en: Mrs Okafor's Mug, pl: Kubek pani Okafor}
    icon: coffee-mug
    abilities:
      - {on: camp, do: [gain: {water: 1}, cleanse: 1]}
    flavour:
      en: Left out overnight, it always has a little in the bottom.
      pl: Zostawiony na noc, zawsze ma coś na dnie.

  - id: swallow-receipt
    campaign: swallow
    number: 126
    name: {en: The Dunns' Receipt, pl: Kwit sióstr Dunn}
    icon: scroll-unfurled
    abilities:
      - {bonus: prices, by: -1}
      - {bonus: offer, by: 1}
    flavour:
      en: Traders go quiet when they see whom you have done business with.
      pl: Handlarze cichną, gdy widzą, z kim robisz interesy.

  - id: swallow-string
    campaign: swallow
    number: 127
    name: {en: Zither String, pl: Struna z cytry}
    icon: musical-notes
    abilities:
      - {on: camp, when: {company: true}, do: [gain: {xp: 1}]}
      - {bonus: rerolls, by: 1, when: {skill: negotiation}}
    flavour:
      en: Christina had a spare, it turns out, the whole time.
      pl: Okazuje się, że Christina cały czas miała zapasową.

  - id: swallow-apron
    campaign: swallow
    number: 128
    name: {en: Mrs Szabo's Tea Towel, pl: Ścierka pani Szabo}
    icon: towel
    abilities:
      - {prevent: radiation, up-to: 1, limit: round}
    flavour:
      en: Views of Woomera. Wear it wet, over the nose.
      pl: Widoki Woomery. Nosić na mokro, na nosie.

  - id: swallow-mirror
    campaign: swallow
    number: 129
    name: {en: Gloria's Wing Mirror, pl: Lusterko Glorii}
    icon: mirror-mirror
    abilities:
      - {bonus: speed, by: 1}
      - {bonus: run-cost, by: -1}
    flavour:
      en: Whatever is in it is closer than it appears, and you drive accordingly.
      pl: Wszystko w nim jest bliżej, niż się wydaje, więc jedziesz odpowiednio.

  - id: swallow-sucker
    campaign: swallow
    number: 130
    name: {en: Kraken's Sucker, pl: Przyssawka krakena}
    icon: suckered-tentacle
    abilities:
      - {on: arrival, do: [patch: 1]}
      - {bonus: armour, by: 1, when: {at: sea}}
    flavour:
      en: It is the size of a dinner plate, and still sticks to anything wet.
      pl: Jest wielka jak talerz i wciąż przywiera do wszystkiego, co mokre.

  - id: swallow-match
    campaign: swallow
    number: 131
    name: {en: Hester's Match, pl: Zapałka Hester}
    icon: matchbox
    abilities:
      - {on: roll, may: true, limit: game, do: [boon: {bonus: successes, by: 3}]}
    flavour:
      en: She held it until morning, that night, and did not strike it.
      pl: Tamtej nocy trzymała ją do rana i nie zapaliła.
