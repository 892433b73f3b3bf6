# Each scar is a drawback with a small edge.
special:
  - id: swallow-stiff-leg
    campaign: swallow
    number: 101
    name: {en: Stiff Leg, pl: Sztywna noga}
    icon: leg
    abilities:
      - {bonus: run-cost, by: 1}
      - {bonus: exploration, by: -1}
      - {bonus: hits, by: 1, when: {tactic: aim}}
    flavour:
      en: Since you can't leave, you have learnt to stand very still.
      pl: Skoro nie uciekniesz, umiesz przynajmniej stać nieruchomo.

  - id: swallow-rope-burns
    campaign: swallow
    number: 102
    name: {en: Rope Burns, pl: Dłonie zdarte liną}
    icon: rope-coil
    abilities:
      - {bonus: dice, by: -1, when: {skill: blades}}
      - {prevent: breach, up-to: 1, limit: game}
    flavour:
      en: Your hands don't close on a hilt any more. They still close on a sheet.
      pl: Na rękojeści dłonie już się nie zamykają. Na szocie wciąż tak.

  - id: swallow-bad-face
    campaign: swallow
    number: 103
    name: {en: Rearranged Face, pl: Przestawiona twarz}
    icon: stitched-wound
    abilities:
      - {bonus: prices, by: 1}
      - {bonus: enemy-health, by: -1, when: {enemy: human}}
    flavour:
      en: Shopkeepers want paying first. Bandits remember another appointment.
      pl: Kupcy chcą zapłaty z góry. Bandytom przypomina się, że są umówieni.

  - id: swallow-deaf-ear
    campaign: swallow
    number: 104
    name: {en: Deaf Ear, pl: Głuche ucho}
    icon: human-ear
    abilities:
      - {enemy-dice: [white], when: {enemy: ranged}}
      - {bonus: camp-healing, by: 1}
    flavour:
      en: You never hear the first shot, or anybody snoring.
      pl: Nie słyszysz pierwszego strzału ani niczyjego chrapania.

  - id: swallow-salt-lung
    campaign: swallow
    number: 105
    name: {en: Salt Lung, pl: Słone płuco}
    icon: lungs
    abilities:
      - {perk: no-push}
      - {prevent: contamination, up-to: 1, when: {at: sea}}
    flavour:
      en: You have breathed the sea once, and it has nothing new to show you.
      pl: Morze było już raz w twoich płucach i niczym cię nie zaskoczy.

  - id: swallow-glow
    campaign: swallow
    number: 106
    name: {en: Faint Glow, pl: Lekka poświata}
    icon: radioactive
    abilities:
      - {bonus: health, by: -1}
      - {bonus: exploration, by: 1, when: {knight: irradiated}}
    flavour:
      en: It is bad for you, but you can see into cupboards.
      pl: Zdrowe to nie jest, ale widzisz, co leży w głębi szafek.

  - id: swallow-shakes
    campaign: swallow
    number: 107
    name: {en: The Shakes, pl: Drżączka}
    icon: hand
    abilities:
      - {bonus: dice, by: -1, when: {skill: guns}}
      - {dice: [white], when: {skill: negotiation}}
    flavour:
      en: People agree to things when your finger is that near a trigger.
      pl: Ludzie łatwo się zgadzają, gdy taki palec leży tak blisko spustu.

  - id: swallow-old-thirst
    campaign: swallow
    number: 108
    name: {en: Old Thirst, pl: Dawne pragnienie}
    icon: water-flask
    abilities:
      - {bonus: cargo, by: -1}
      - {bonus: free-water, by: 2}
    flavour:
      en: There are bottles in the door, under the seat and in your other boots.
      pl: Butelki są w drzwiach, pod fotelem i w zapasowych butach.

  - id: swallow-light-sleeper
    campaign: swallow
    number: 109
    name: {en: Light Sleeper, pl: Czujny sen}
    icon: night-sleep
    abilities:
      - {bonus: camp-healing, by: -1}
      - {perk: ignore-ambush}
    flavour:
      en: Every night you go over what you should have done. Nothing creeps up on you.
      pl: Co noc rozważasz, co trzeba było zrobić. Nic cię nie podejdzie.

  - id: swallow-grudge
    campaign: swallow
    number: 110
    name: {en: Grudge, pl: Zadra}
    icon: angry-eyes
    abilities:
      - {perk: no-parley}
      - {bonus: hits, by: 1, when: {knight: wounded, attack: melee}}
    flavour:
      en: Somebody is going to pay for it, and you are not particular.
      pl: Ktoś za to zapłaci i wszystko ci jedno kto.
