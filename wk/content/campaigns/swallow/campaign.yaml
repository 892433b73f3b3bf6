# Five chapters of nine. After the first come three of five, in the party's order. The reactor, the road
# train and the kraken each have an early chapter and a last one, and playing the first spends the second.
campaign:
  - id: swallow
    name: {en: A Light for the Swallow, pl: Światło dla „Jaskółki”}
    icon: swallow
    scene: [home-port, dusk, matriarch]
    premise:
      en: >-
        Eleven years ago a ferry took a town's parents to sea, and promised to be back by autumn. The
        town still keeps a lamp for her. This week her lifebelt has washed ashore, freshly painted.
      pl: >-
        Jedenaście lat temu prom zabrał w morze rodziców całego miasteczka i miał wrócić przed jesienią.
        Miasteczko wciąż pali dla niego lampę. W tym tygodniu fale wyrzuciły jego koło ratunkowe, świeżo
        pomalowane.
    port:
      name: {en: Port Meanwhile, pl: Port Tymczasem, pl-to: do Portu Tymczasem, pl-at: w Porcie Tymczasem}
      space: k12
    first: swallow-paint
    upgrades-kept: [1, 2, 2, 3]
    setup:
      - when: {deed: swallow-hushed}
        then:
          - say:
              en: There is a can of Hester's oil under each seat. It sloshes on the corners.
              pl: Pod każdym fotelem leży bańka nafty od Hester. Chlupie na zakrętach.
          - everyone: [gain: {fuel: 1}]
      - when: {losses: 2}
        then:
          - say:
              en: >-
                Word of your luck has gone ahead of you. Somebody has left a parcel on the bonnet, and
                no note.
              pl: Wieść o waszym pechu was wyprzedza. Ktoś zostawił na masce paczkę, bez żadnej kartki.
          - everyone: [gain: {fuel: 1, meds: 1, xp: 2}]
    abilities:
      - {bonus: rerolls, by: 1, when: {skill: tech, deed: swallow-apprentice}}
      - {bonus: sea-rerolls, by: 1, when: {deed: swallow-forecasts}}
    newcomer:
      - when: {successor: true}
        then: [story: swallow-successor]
        otherwise: [story: swallow-stranger]
    scars:
      - {card: swallow-stiff-leg, when: {knight: [wounded, injured]}}
      - {card: swallow-rope-burns, when: {knight: [wounded, injured]}}
      - {card: swallow-bad-face, when: {knight: [wounded, injured]}}
      - {card: swallow-deaf-ear, when: {knight: [wounded, injured]}}
      - {card: swallow-salt-lung, when: {knight: [wounded, dehydrated]}}
      - {card: swallow-glow, when: {knight: irradiated}}
      - {card: swallow-shakes, when: {knight: [irradiated, unconscious]}}
      - {card: swallow-old-thirst, when: {either: [{knight: dehydrated}, {deed: swallow-beaten}]}}
      - {card: swallow-light-sleeper, when: {deed: swallow-beaten}}
      - {card: swallow-grudge, when: {either: [{fallen: 1}, {deed: swallow-beaten}]}}
    keepsakes:
      - {card: swallow-lifebelt}
      - {card: swallow-starter}
      - {card: swallow-crystal-set}
      - {card: swallow-letters}
      - {card: swallow-mug, when: {won: swallow-paint}}
      - {card: swallow-receipt, when: {chapter: swallow-debt}}
      - {card: swallow-string, when: {chapter: swallow-song}}
      - {card: swallow-apron, when: {chapter: swallow-wind}}
      - {card: swallow-mirror, when: {chapter: swallow-gang}}
      - {card: swallow-sucker, when: {chapter: swallow-seventh}}
      - {card: swallow-match, when: {chapters: 3}}
    marks:
      - {marker: swallow-bore, where: {space: l10, won: swallow-paint}}
      - {marker: swallow-ghost-town, where: {space: l10, lost: swallow-paint}}
      - marker: swallow-friends
        where:
          either:
            - {at: destination, deed: swallow-aerial}
            - {space: tasmania, deed: [muttonbird-season-hand, the-horizontal-cutter]}
            - {space: trash-city, deed: [buckets-down-glazed, the-seam-five]}
            - {space: new-zealand, deed: [the-river-sues-spoke, the-river-sues-kuia]}
            - {space: solomon-islands, deed: [an-island-by-saturday-founded, thursdays-war-ended]}
            - {space: new-guinea, deed: [war-of-gifts-balanced, walking-fire-godparent]}
      - marker: swallow-friends
        where:
          won: swallow-gang
          figure: [emerald-huon, emerald-sounds, emerald-delta, emerald-turf, emerald-lagoon, emerald-show-home]
      - {marker: swallow-seal, where: {space: k12, chapter: swallow-debt, lost: swallow-debt}, until: {wins: 3}}
      - {marker: swallow-wire, where: {space: k11, lost: swallow-song}}
      - {marker: swallow-stakes, where: {space: [i9, i10], lost: swallow-wind}}
      - {marker: swallow-stakes, where: {space: k12, deed: swallow-dusted}}
      - marker: swallow-fallen
        where:
          either:
            - {marker: depths-ruin}
            - {space: adelaide, chapter: swallow-wind, ending: doom-meltdown}
            - {space: perth, chapter: swallow-gang, lost: swallow-gang}
            - {space: k12, chapter: swallow-seventh, deed: swallow-smashed}
        until: {built: swallow-crane}
    wreck: swallow-wreck
    endings:
      - {when: {deed: swallow-too-little}, ending: swallow-short-commons}
      - {when: {won: swallow-halfway}, ending: swallow-both-ways}
      - {when: {won: [swallow-tow, swallow-lamps], deed: swallow-confessed}, ending: swallow-summer}
      - {when: {won: [swallow-tow, swallow-lamps]}, ending: swallow-weather}
      - {when: {built: [swallow-lifeboat, swallow-tower]}, ending: swallow-off-the-bar}
      - {when: {deed: swallow-rooted, wins: 2}, ending: swallow-port-here}
      - {when: {wins: 2}, ending: swallow-dark}
      - {ending: swallow-packed-up}
    fates:
      - when: {knight: eliminated}
        text:
          en: >-
            Your name is added to the list that is read out at nine. It comes after Zammit, and nobody
            hurries it.
          pl: >-
            Twoje imię trafia na listę czytaną o dziewiątej. Pada po nazwisku Zammit i nikt się przy nim
            nie spieszy.
      - when: {special: swallow-match}
        text:
          en: You have been very cold, and more than once in the dark, and you still have Hester's match.
          pl: Zdarza ci się marznąć i nieraz siedzieć po ciemku, a zapałkę Hester wciąż masz.
      - when: {special: swallow-letters, ending: [swallow-summer, swallow-weather, swallow-both-ways]}
        text:
          en: >-
            You deliver the letters at last. People of twenty stand by, scarlet, while their parents
            read what they wrote at nine.
          pl: >-
            Wreszcie doręczasz listy. Dwudziestolatki stoją obok, czerwone po uszy, a rodzice czytają,
            co napisały jako dzieci.
      - when: {special: swallow-starter}
        text:
          en: >-
            Idris's dough outlives Idris. There are nine towns where the bread tastes of Meanwhile, and
            you stopped in all of them.
          pl: >-
            Zakwas Idrisa żyje dłużej niż Idris. W dziewięciu osadach chleb smakuje jak w Porcie
            Tymczasem i wszystkie leżą na twojej trasie.
      - when: {deed: swallow-apprentice}
        text:
          en: >-
            Juno has her own workshop now. She tells her apprentices that you taught her everything,
            mostly by breaking it.
          pl: >-
            Juno ma już własny warsztat. Uczniom mówi, że wszystko umie dzięki tobie, bo wszystko ci się
            psuło.
      - when: {deed: swallow-estranged}
        text:
          en: >-
            You meet Juno once more, running the telegraph in Darwin. She gives you tea, and asks after
            everyone but one.
          pl: >-
            Spotykasz Juno jeszcze raz, przy telegrafie w Darwin. Częstuje cię herbatą i pyta o
            wszystkich z wyjątkiem jednej osoby.
      - when: {deed: swallow-aerial-climber}
        text:
          en: >-
            On an island there is still a length of wire where you tied it. Children dare each other to
            touch your knot.
          pl: >-
            Na pewnej wyspie wciąż wisi drut przywiązany twoją ręką. Dzieci zakładają się, które dotknie
            węzła.
      - when: {special: swallow-stiff-leg}
        text:
          en: >-
            The leg settles the question of the road. You take a bench with a view of the water, and
            turn out to be good at it.
          pl: >-
            Noga rozstrzyga za ciebie, że dość już szlaku. Zajmujesz ławkę z widokiem na wodę i okazuje
            się, że masz do tego talent.
      - when: {ending: [swallow-summer, swallow-weather, swallow-port-here]}
        text:
          en: >-
            You say that you will stop a night or two, until the weather clears. Somebody quietly starts
            laying bricks round your bed.
          pl: >-
            Mówisz, że zostaniesz na noc czy dwie, aż się przejaśni. Ktoś po cichu zaczyna obmurowywać
            twoje łóżko.
      - when: {ending: [swallow-dark, swallow-packed-up]}
        text:
          en: >-
            Wherever you are at nine in the evening, you turn the dial along to the end and back. It
            takes only a minute.
          pl: >-
            Gdziekolwiek zastaje cię dziewiąta wieczór, kręcisz gałką radia do końca i z powrotem. To
            tylko minuta.
      - text:
          en: You drive on. When you camp by the sea, you hang the lantern on the side that faces it.
          pl: Jedziesz dalej. Gdy obozujesz nad morzem, wieszasz latarnię od strony wody.

deed:
  - id: swallow-beaten
    scope: game
    name: {en: the last chapter was lost, pl: ostatni rozdział skończył się klęską}
  - id: swallow-apprentice
    scope: game
    name: {en: Juno is your apprentice, pl: Juno u was terminuje}
  - id: swallow-forecasts
    scope: game
    name: {en: Juno sends you the weather, pl: Juno nadaje wam pogodę}
  - id: swallow-rooted
    scope: game
    name: {en: the town voted to build in stone, pl: miasteczko postanowiło budować z kamienia}
  - id: swallow-afloat
    scope: game
    name: {en: the town voted to build boats, pl: miasteczko postanowiło budować łodzie}
  - id: swallow-told
    scope: game
    name: {en: the town knows what Hester did, pl: "miasteczko wie, co zrobiła Hester"}
  - id: swallow-hushed
    scope: game
    name: {en: you kept Hester's secret, pl: sekret Hester jest u was bezpieczny}
  - id: swallow-confessed
    scope: game
    name: {en: Hester told her daughter the truth, pl: Hester wyznała córce prawdę}
  - id: swallow-estranged
    scope: game
    name: {en: Juno has not forgiven you, pl: Juno wam nie wybaczyła}
  - id: swallow-too-little
    scope: game
    name: {en: the town has too little to share, pl: miasteczko nie ma się czym dzielić}
