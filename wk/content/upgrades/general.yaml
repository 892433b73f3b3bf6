general-upgrade:
  - id: dumb-luck
    name: {en: Dumb Luck, pl: Cholerny fart}
    icon: clover
    printed: true
    card: dumb-luck
    aquatic: true
    abilities:
      - on: roll
        may: true
        limit: round
        do:
          - roll:
              - {up-to: 1, do: [wounds: 1]}
              - {up-to: 6, do: [boon: {bonus: successes, by: 1}]}
              - {up-to: 8, do: [boon: {bonus: successes, by: 2}]}
    flavour:
      en: You bend down for a bottle top, and the wall behind you acquires a hole.
      pl: Schylasz się po kapsel, a w ścianie za tobą pojawia się dziura.
  - id: something-from-nothing
    name: {en: Something from Nothing, pl: Coś z niczego}
    icon: crafting
    printed: true
    card: something-from-nothing
    abilities:
      - {bonus: repair, by: 1}
      - on: camp
        do: [draw-gear: 1]
      - {perk: working-finds, when: {during: camp, carries: [toolbox, gaffer-tape, workbench]}}
    flavour:
      en: This morning it was a pram.
      pl: Jeszcze rano to był wózek dziecięcy.
  - id: quick-draw
    name: {en: Quick Draw, pl: Szybkie dobywanie}
    icon: cowboy-holster
    printed: true
    card: something-from-nothing
    abilities:
      - {perk: first-strike, when: {enemy: ranged}}
      - {perk: ignore-ambush}
    flavour:
      en: It has cost you two mirrors and a scarecrow.
      pl: Masz już na sumieniu dwa lustra i stracha na wróble.
  - id: deep-pockets
    name: {en: Deep Pockets, pl: Głębokie kieszenie}
    icon: trousers
    printed: true
    card: deep-pockets
    is-gear: true
    abilities:
      - {bonus: item-slots, by: 1}
      - on: gained
        do: [gain: {any: 2}]
    flavour:
      en: So that's where that went.
      pl: A więc tu się to wszystko podziewało.
  - id: water-carrier
    name: {en: Water Carrier, pl: Nosiwoda}
    icon: waterskin
    printed: true
    card: deep-pockets
    needs-water: true
    abilities:
      - {bonus: free-water, by: 4}
      - {bonus: move-water, by: -1}
      - on: gained
        do: [gain: {water: 2}]
      - on: camp
        when: {company: true}
        do: [everyone: [gain: {water: 1}]]
    flavour:
      en: People hear you sloshing long before they see you.
      pl: Najpierw słychać chlupot, dopiero potem widać ciebie.
  - id: firm-grip
    name: {en: Firm Grip, pl: Pewny chwyt}
    icon: hand-grip
    printed: true
    card: firm-grip
    abilities:
      - {prevent: breaking, when: {during: fight}}
      - {bonus: rerolls, by: 1, when: {skill: [blades, guns]}}
    flavour:
      en: Nobody shakes your hand twice.
      pl: Nikt nie podaje ci ręki po raz drugi.
  - id: ambidextrous
    name: {en: Ambidextrous, pl: Oburęczność}
    icon: crossed-sabres
    printed: true
    card: firm-grip
    abilities:
      - {bonus: hits, by: 2, when: {attack: two-weapons}}
    flavour:
      en: The left hand has found out what the right is doing, and wants in.
      pl: Lewica dowiedziała się, co czyni prawica, i też chce.
  - id: landlubber
    name: {en: Landlubber, pl: Szczur lądowy}
    icon: horizon-road
    printed: true
    card: landlubber
    abilities:
      - {bonus: dice, by: 1, when: {at: australia}}
      - {bonus: dice, by: -1, when: {at: sea}}
    flavour:
      en: Ground may be poisoned, but it stays where you left it.
      pl: Ziemia bywa skażona, ale przynajmniej się nie kiwa.
  - id: waterman
    name: {en: Waterman, pl: Jańcio Wodnik}
    icon: wave-surfer
    printed: true
    card: landlubber
    aquatic: true
    abilities:
      - {perk: aquatic}
      - on: arrival
        do: [heal: 1]
    flavour:
      en: Dry socks have started to feel wrong.
      pl: W suchych skarpetach robi ci się jakoś nieswojo.
  - id: tough-nut
    name: {en: Tough Nut, pl: Twarda sztuka}
    icon: acorn
    printed: true
    card: tough-nut
    abilities:
      - {bonus: health, by: 1}
      - {bonus: resistance, by: 1}
    flavour:
      en: The crows know you by sight and no longer get up.
      pl: Wrony znają cię z widzenia i już nawet nie wstają.
  - id: wanderlust
    name: {en: Wanderlust, pl: Ciekawość świata}
    icon: bindle
    printed: true
    card: tough-nut
    abilities:
      - {bonus: exploration, by: 1}
      - on: arrival
        when: {at: destination}
        do: [gain: {xp: 1}]
      - on: side-trip
        do: [heal: 2]
    flavour:
      en: It is probably just more sand. Probably.
      pl: Pewnie jest tam tylko więcej piachu. Ale kto wie.
  - id: gritted-teeth
    name: {en: Gritted Teeth, pl: Zaciśnięte zęby}
    icon: front-teeth
    card: gritted-teeth
    aquatic: true
    abilities:
      - {perk: free-push}
    flavour:
      en: You have fewer than you did, but they are very committed.
      pl: Jest ich mniej niż kiedyś, za to są bardzo zgrane.
  - id: hard-knocks
    name: {en: School of Hard Knocks, pl: Nauka na błędach}
    icon: knocked-out-stars
    card: gritted-teeth
    aquatic: true
    abilities:
      - on: test-failed
        limit: round
        do: [gain: {xp: 1}]
    flavour:
      en: You now know a great many wires that it isn't.
      pl: Znasz już mnóstwo kabli, których nie należało przecinać.
  - id: lead-foot
    name: {en: Lead Foot, pl: Ciężka noga}
    icon: speedometer
    card: lead-foot
    through-vehicle: true
    abilities:
      - {bonus: speed, by: 1}
      - {bonus: tank, by: 1}
      - {bonus: hits, by: 1, when: {tactic: ram}}
    flavour:
      en: Potholes are shallower if you only touch the far edge.
      pl: Dziury są płytsze, kiedy dotyka się tylko ich drugiego brzegu.
  - id: angel-gear
    name: {en: Angel Gear, pl: Jazda na luzie}
    icon: gear-stick
    card: lead-foot
    through-vehicle: true
    abilities:
      - on: move-end
        when: {terrain: [highway, mountains], unless: {at: city}}
        do: [gain: {fuel: 1}]
    flavour:
      en: Engine off, clutch in, and let Australia do the work.
      pl: Gasisz silnik, wrzucasz luz, a resztę załatwia Australia.
  - id: headhunter
    name: {en: Headhunter, pl: Łowy na głowy}
    icon: wanted-reward
    card: headhunter
    aquatic: true
    abilities:
      - {bonus: victory-xp, by: 1}
      - {perk: no-parley}
    flavour:
      en: You never forget a face. Some of them are in the glovebox.
      pl: Nie zapominasz twarzy. Kilka wozisz w schowku.
  - id: knows-your-cousin
    name: {en: Knows Your Cousin, pl: Po znajomości}
    icon: shaking-hands
    card: headhunter
    abilities:
      - {perk: sure-success, when: {skill: negotiation, at: australia}}
    flavour:
      en: With this few people left, everybody is Dave's somebody.
      pl: Ludzi zostało tak mało, że każdy jest czyimś szwagrem.
  - id: iron-stomach
    name: {en: Cast-Iron Stomach, pl: Strusi żołądek}
    icon: stomach
    card: iron-stomach
    aquatic: true
    abilities:
      - {prevent: contamination, up-to: 2}
      - on: explore
        when: {knight: wounded}
        do: [heal: 1]
    flavour:
      en: A bulging tin just means that there is more in it.
      pl: Skoro puszka jest wybrzuszona, to znaczy, że więcej w niej jest.
  - id: sleeps-anywhere
    name: {en: Sleeps Anywhere, pl: Kamienny sen}
    icon: night-sleep
    card: iron-stomach
    abilities:
      - on: round-end
        when: {knight: wounded, unless: {knight: dehydrated}}
        do: [heal: 1]
    flavour:
      en: You are told that the siege was very loud.
      pl: Podobno oblężenie było strasznie głośne.
  - id: mateship
    name: {en: Mateship, pl: Koleżeństwo}
    icon: backup
    card: mateship
    aquatic: true
    abilities:
      - {bonus: help, by: 1}
      - {bonus: dice, by: 1, when: {company: true}}
      - on: helped
        do: [heal: 2]
    flavour:
      en: You would die for them, and have never asked their surname.
      pl: Za tych ludzi skoczysz w ogień, choć nie znasz ich nazwisk.
  - id: own-company
    name: {en: Your Own Company, pl: Samotny wilk}
    icon: wolf-howl
    card: mateship
    aquatic: true
    abilities:
      - {bonus: rerolls, by: 1, when: {unless: {company: true}}}
    flavour:
      en: The conversation is not much, but you win most of the arguments.
      pl: Rozmowa się nie klei, za to prawie każdą kłótnię wygrywasz.
  - id: revhead
    name: {en: Revhead, pl: Benzyna we krwi}
    icon: steering-wheel
    card: revhead
    through-vehicle: true
    abilities:
      - {bonus: mounts, by: 1}
      - {bonus: speed, by: 1, when: {fittings: 1}}
      - on: gained
        do: [take-gear: spotlights]
    flavour:
      en: You sleep outside so that the engine can have the tent.
      pl: Śpisz pod gołym niebem, bo namiot jest dla silnika.
  - id: old-hand
    name: {en: Old Hand, pl: Stary wyga}
    icon: star-medal
    card: revhead
    aquatic: true
    abilities:
      - on: victory
        do:
          - for-each: upgrade
            do: [heal: 1]
    flavour:
      en: Each scar is a lesson, and you are very highly educated.
      pl: Każda blizna to lekcja, a ty masz już wyższe wykształcenie.
