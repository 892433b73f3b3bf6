marker:
  - id: swallow-bore
    campaign: swallow
    name: {en: Sweet Bore, pl: Słodka studnia}
    icon: well
    abilities:
      - {on: move-end, do: [gain: {water: 2}]}
    flavour:
      en: Your name is on the tank, and your money is no good.
      pl: Twoje imię jest na zbiorniku, a zapłaty nikt tu nie weźmie.

  - id: swallow-ghost-town
    campaign: swallow
    name: {en: Ghost Town, pl: Wymarłe miasto}
    icon: ghost
    abilities:
      - {bonus: exploration, by: 2}
      - {bonus: camp-healing, by: -1}
    flavour: {en: They left plenty. It is not a place to sleep., pl: Zostawili sporo. Spać się tu nie da.}

  - id: swallow-friends
    campaign: swallow
    name: {en: Friendly Shore, pl: Przyjazny brzeg}
    icon: shaking-hands
    copies: 6
    abilities:
      - {on: arrival, do: [heal: 1, gain: {water: 1}]}
    flavour:
      en: Somebody here is always looking out for your sail.
      pl: Ktoś tu zawsze wypatruje twojego żagla.

  - id: swallow-seal
    campaign: swallow
    name: {en: Bailiffs' Seal, pl: Plomba komornicza}
    icon: wax-seal
    abilities:
      - {on: move-end, do: [lose: {any: 1}]}
    flavour:
      en: It costs something to come home, until the town has three successes to borrow against.
      pl: Powrót do domu kosztuje, dopóki miasteczko nie będzie miało trzech sukcesów pod zastaw.

  - id: swallow-wire
    campaign: swallow
    name: {en: Sir Desmond's Fence, pl: Płot sir Desmonda}
    icon: barbed-wire
    abilities:
      - {on: move-end, do: [damage: 1, gain: {any: 1}]}
    flavour:
      en: There is no gate, but it is very good wire.
      pl: Bramy nie ma, ale drut jest pierwszorzędny.

  - id: swallow-stakes
    campaign: swallow
    name: {en: Yellow Stakes, pl: Żółte paliki}
    icon: radioactive
    copies: 3
    abilities:
      - {on: move-end, do: [radiation: 1]}
    flavour:
      en: The grass inside them is the best for miles.
      pl: Trawa między nimi jest najlepsza w okolicy.

  - id: swallow-fallen
    campaign: swallow
    name: {en: Fallen Port, pl: Upadły port}
    icon: broken-wall
    copies: 7
    abilities:
      - {bonus: charter-cost, by: 1}
      - {bonus: exploration, by: 1}
    flavour:
      en: Boats load off the beach now, and charge for the wet feet.
      pl: Łodzie ładuje się teraz z plaży, a za mokre nogi jest dopłata.

  - id: swallow-wreck
    campaign: swallow
    name: {en: Wreck, pl: Wrak}
    icon: ship-wreck
    copies: 3
    abilities:
      - {on: explore, do: [{draw-gear: 1, aquatic: true}]}
    flavour:
      en: At low water you can read her name, and reach her lockers.
      pl: Przy odpływie da się odczytać nazwę i sięgnąć do schowków.
