figure:
  - {id: chase-11, number: 11, name: {en: The Weighbridge, pl: Waga}, icon: weight-scale}
  - {id: chase-12, number: 12, name: {en: The Lighthouse, pl: Latarnia}, icon: lighthouse}
  - {id: chase-13, number: 13, name: {en: The Grandstand, pl: Trybuna}, icon: podium}
  - {id: chase-14, number: 14, name: {en: The Roadhouse, pl: Zajazd}, icon: gas-pump}
  - {id: chase-15, number: 15, name: {en: The Buoy, pl: Boja}, icon: buoy}
  - {id: chase-16, number: 16, name: {en: The Finish, pl: Meta}, icon: checkered-flag}
  - id: chase-truck
    name: {en: Ada Dunn's truck, pl: Laweta Ady Dunn}
    appears: {en: "Ada Dunn's truck waits {at}", pl: "laweta Ady Dunn czeka {at}"}
    moves: {en: "Ada Dunn's truck gives chase {to}", pl: "laweta Ady Dunn pędzi {to}"}
    icon: tow-truck
    hostile: true
    text:
      en: Moves 5 hexes towards the leader as the round ends, and serves a writ on anyone she meets there.
      pl: Na koniec rundy jedzie 5 pól ku liderowi i doręcza nakaz każdemu, kogo tam zastanie.
  - id: chase-launch
    name: {en: Bea Dunn's launch, pl: Motorówka Bei Dunn}
    appears: {en: "Bea Dunn's launch waits {at}", pl: "motorówka Bei Dunn czeka {at}"}
    moves: {en: "Bea Dunn's launch gives chase {to}", pl: "motorówka Bei Dunn płynie {to}"}
    icon: speed-boat
    hostile: true
    sails: true
    text:
      en: Sails 1 route towards the leader as the round ends, unless the leader is away from any port.
      pl: Na koniec rundy płynie 1 szlak ku liderowi, chyba że ten jest poza portem.
  - id: chase-hare
    name: {en: Last sighting, pl: Ostatni trop}
    appears: {en: "the sisters pick up a trail {at}", pl: "siostry łapią trop {at}"}
    icon: rabbit
    text: {en: Where the sisters last headed., pl: Tu ostatnio zmierzały siostry.}
  - id: chase-billy
    name: {en: Boiling billy, pl: Kociołek na ogniu}
    icon: camp-cooking-pot
    text:
      en: No Dunn has ever passed a pot of tea. They head here this round.
      pl: Żadna z sióstr Dunn nie minęła jeszcze herbaty. W tej rundzie zmierzają tutaj.

track:
  - id: chase-stamps
    name: {en: Stamps, pl: Pieczątki}
    counted: {en: "{n} stamp | {n} stamps", pl: "{n} pieczątkę | {n} pieczątki | {n} pieczątek"}
    icon: stamper
    held: true
  - {id: chase-stamped, name: {en: Stamped, pl: Podbite}, icon: stamper, held: true, local: true, hidden: true}
  - {id: chase-sighted, name: {en: Target chosen, pl: Cel wybrany}, icon: rabbit, hidden: true}
  - {id: chase-hunted, name: {en: Rounds hunted, pl: Rundy na celowniku}, icon: rabbit, held: true, hidden: true}
  - id: chase-rosettes
    name: {en: Rosettes, pl: Rozetki}
    counted: {en: "{n} rosette | {n} rosettes", pl: "{n} rozetkę | {n} rozetki | {n} rozetek"}
    icon: ribbon-medal
    held: true
  - id: chase-slipstream
    name: {en: Slipstream, pl: Jazda w cieniu}
    counted: {en: the slipstream, pl: premię za jazdę w cieniu}
    icon: wind-slap
    held: true
    most: 1
    when: {holds: chase-slipstream}
  - id: chase-lengths
    name: {en: Lengths, pl: Długości}
    counted: {en: "{n} length | {n} lengths", pl: "{n} długość | {n} długości | {n} długości"}
    full: {en: you have come as far as the line, pl: dojeżdżasz już do mety}
    icon: speedometer
    held: true
    goal: [11, 11, 14, 16]
    when: {finale: chase-last-mile}
  - id: chase-led
    name: {en: Rounds in the lead, pl: Rundy na prowadzeniu}
    counted:
      en: "{n} round in the lead | {n} rounds in the lead"
      pl: "{n} rundę na prowadzeniu | {n} rundy na prowadzeniu | {n} rund na prowadzeniu"
    icon: podium-winner
    held: true
  - id: chase-writs
    name: {en: Writs, pl: Nakazy}
    counted: {en: "{n} writ | {n} writs", pl: "{n} nakaz | {n} nakazy | {n} nakazów"}
    icon: tied-scroll
    held: true
    when: {option: "mode:race"}
  - id: chase-home
    name: {en: Knights home, pl: Rycerze na mecie}
    rises: {en: another knight is home, pl: kolejny rycerz jest na mecie}
    icon: checkered-flag
    goal: [1, 2, 3, 3]
    when: {option: "mode:clock"}
  - id: chase-case
    name: {en: Writs towards a court order, pl: Nakazy do wyroku}
    counted:
      en: "{n} writ on file | {n} writs on file"
      pl: "{n} nakaz w aktach | {n} nakazy w aktach | {n} nakazów w aktach"
    rises:
      en: "the court order comes {n} writ nearer | the court order comes {n} writs nearer"
      pl: "wyrok jest o {n} nakaz bliżej | wyrok jest o {n} nakazy bliżej | wyrok jest o {n} nakazów bliżej"
    falls:
      en: "{n} writ is struck from the file | {n} writs are struck from the file"
      pl: "z akt znika {n} nakaz | z akt znikają {n} nakazy | z akt znika {n} nakazów"
    icon: gavel
    goal: [3, 4, 5, 5]
    danger: true
    when: {option: "mode:clock"}

deed:
  - {id: chase-finished, name: {en: you have crossed the line, pl: masz za sobą linię mety}, scope: knight}
  - {id: chase-timing, name: {en: the Colonel is writing down a time, pl: pułkownik notuje czas}, scope: game}
  - {id: chase-bell, name: {en: the bell has rung for the Last Mile, pl: dzwon obwieścił Ostatnią Milę}, scope: game}
  - {id: chase-gossip, name: {en: you have heard the pit gossip, pl: znacie plotki z boksów}, scope: game}
  - {id: chase-brewed, name: {en: your billy has been used, pl: twój kociołek już poszedł w ruch}, scope: knight}
  - {id: chase-informer, name: {en: you have rung the Dunns, pl: masz za sobą telefon do sióstr Dunn}, scope: knight}
  - {id: chase-met-ada, name: {en: you have met Ada, pl: znasz już Adę}, scope: knight}
  - {id: chase-met-bea, name: {en: you have met Bea, pl: znasz już Beę}, scope: knight}
  - {id: chase-waved, name: {en: you have waved Ada through, pl: Ada już raz cię minęła}, scope: knight}
  - {id: chase-shopped, name: {en: the Dunns know where you are, pl: siostry Dunn znają twój adres}, scope: knight}
  - {id: chase-ungoverned, name: {en: your engine has no governor, pl: twój silnik nie ma ogranicznika}, scope: knight}
  - {id: chase-tides, name: {en: you have the tide table, pl: masz tablicę pływów}, scope: knight}
  - {id: chase-pie, name: {en: you have Shirl's pie, pl: masz pasztecik od Shirl}, scope: knight}

marker:
  - id: chase-tacks
    adventure: the-great-chase
    name: {en: Tacks, pl: Pinezki}
    icon: caltrops
    copies: 2
    flavour:
      en: The rules forbid nails. The committee is looking into the wording.
      pl: Regulamin zabrania gwoździ. Komitet pracuje nad poprawką.
    abilities:
      - {on: move-end, do: [damage: 2, lose: {fuel: 2}, remove-marker: chase-tacks]}
      - {on: arrival, do: [damage: 2, lose: {fuel: 2}, remove-marker: chase-tacks]}
