figure:
  - id: matilda-billabong
    name: {en: The billabong, pl: Starorzecze}
    appears:
      en: "the swagmen camp by a billabong {at}"
      pl: "włóczędzy obozują nad starorzeczem {at}"
    icon: oasis
    text:
      en: Boil the billy here to turn yarns into verses, heal 2 wounds and gain 2 water.
      pl: Zaparz tu herbatę, by zamienić historie w zwrotki, wyleczyć 2 rany i zyskać 2 wody.

  - id: matilda-squatter
    name: {en: The squatter, pl: Dziedzic}
    appears: {en: "the squatter saddles up {at}", pl: "dziedzic siodła konia {at}"}
    moves: {en: "the squatter rides {to}", pl: "dziedzic jedzie {to}"}
    icon: top-hat
    hostile: true
    text:
      en: Rides 1 hex a round to fence the billabong.
      pl: Jedzie 1 pole na rundę, żeby ogrodzić starorzecze.

  - id: matilda-one
    name: {en: Trooper One, pl: Konny Pierwszy}
    appears: {en: "Trooper One sets out {at}", pl: "Konny Pierwszy rusza w pościg {at}"}
    moves: {en: "Trooper One rides {to}", pl: "Konny Pierwszy jedzie {to}"}
    leaves: {en: Trooper One gives up the chase, pl: Konny Pierwszy porzuca pościg}
    icon: horse-head
    hostile: true
    text:
      en: >-
        From 4 yarns, or 1 for a Bushranger. Starts beside the squatter and rides 3 hexes of any
        ground but craters.
      pl: >-
        Od 4 historii (Banita: od 1). Rusza od boku dziedzica i pokonuje 3 pola, omijając tylko
        kratery.

  - id: matilda-two
    name: {en: Trooper Two, pl: Konny Drugi}
    appears: {en: "Trooper Two sets out {at}", pl: "Konny Drugi rusza w pościg {at}"}
    moves: {en: "Trooper Two rides {to}", pl: "Konny Drugi jedzie {to}"}
    leaves: {en: Trooper Two gives up the chase, pl: Konny Drugi porzuca pościg}
    icon: full-motorcycle-helmet
    hostile: true
    terrain: [highway, city]
    text:
      en: >-
        From 7 yarns, or 1 for a Bushranger. Starts in a southern city and rides 5 hexes, never
        leaving the highway.
      pl: >-
        Od 7 historii (Banita: od 1). Rusza z miasta na południu i pokonuje 5 pól, nie zjeżdżając z
        autostrady.

  - id: matilda-three
    name: {en: Trooper Three, pl: Konny Trzeci}
    appears: {en: "Trooper Three sets out {at}", pl: "Konny Trzeci rusza w pościg {at}"}
    moves: {en: "Trooper Three sails {to}", pl: "Konny Trzeci płynie {to}"}
    leaves: {en: Trooper Three gives up the chase, pl: Konny Trzeci porzuca pościg}
    icon: speed-boat
    hostile: true
    sails: true
    text:
      en: >-
        From 10 yarns, or 1 for a Bushranger. Sails 1 route a round, and only while his quarry is in
        a port.
      pl: >-
        Od 10 historii (Banita: od 1). Płynie 1 szlak na rundę i tylko wtedy, gdy ścigany jest w
        porcie.

  - id: matilda-tracks
    name: {en: Fresh tracks, pl: Świeży trop}
    appears: {en: "the troopers find fresh tracks {at}", pl: "konni trafiają na świeży trop {at}"}
    icon: boot-prints
    text:
      en: Where the fattest swag ended the last round.
      pl: Tu najgrubszy tobołek zakończył poprzednią rundę.

track:
  - id: matilda-verses
    name: {en: Verses, pl: Zwrotki}
    counted: {en: "{n} Verse | {n} Verses", pl: "{n} Zwrotkę | {n} Zwrotki | {n} Zwrotek"}
    icon: musical-notes
    goal: [12, 19, 30, 46]
  - id: matilda-voices
    name: {en: Voices, pl: Głosy}
    counted: {en: "{n} Voice | {n} Voices", pl: "{n} Głos | {n} Głosy | {n} Głosów"}
    icon: sing
    goal: [14, 30, 48, 64]
  - id: matilda-swag
    name: {en: Yarns in the swag, pl: Historie w tobołku}
    counted: {en: "{n} yarn | {n} yarns", pl: "{n} historię | {n} historie | {n} historii"}
    icon: knapsack
    held: true
  - id: matilda-landed
    name: {en: Landfalls, pl: Lądowania}
    icon: passport
    held: true
    local: true
    hidden: true

deed:
  - id: matilda-fenced
    name: {en: the squatter has fenced a billabong, pl: dziedzic ogrodził już starorzecze}
    scope: game
  - id: matilda-ghost
    name: {en: the troopers wrote you down as drowned, pl: konni wpisali cię między topielców}
  - id: matilda-whopper
    name: {en: you brought in a swag of seven, pl: masz na koncie tobołek z siedmioma historiami}
  - id: matilda-brawler
    name: {en: you unhorsed a trooper, pl: masz na sumieniu wysadzonego z siodła konnego}
  - {id: matilda-guest, name: {en: you talked the squatter home, pl: dziedzic dał ci się odprawić}}
  - id: matilda-beast
    name: {en: you have an animal for the concert, pl: macie zwierzę na koncert}
    scope: game
  - id: matilda-band
    name: {en: you have a band for the concert, pl: macie kapelę na koncert}
    scope: game
  - id: matilda-bar
    name: {en: you have a bar for the concert, pl: macie bar na koncert}
    scope: game
  - id: matilda-whole
    name:
      en: Christina has offered to sing early
      pl: Christina proponowała już wcześniejszy koncert
    scope: game
  - id: matilda-posted
    name: {en: a parcel of yarns has been signed for, pl: ktoś pokwitował paczkę z historiami}
    scope: game
  - {id: matilda-concert-on, name: {en: the concert has begun, pl: koncert się zaczął}, scope: game}
  - id: matilda-sensation
    name: {en: the billabong has had its sensation, pl: starorzecze miało już swoją sensację}
    scope: game
