figure:
  - id: doom-reactor
    name: {en: The Reactor, pl: Reaktor}
    icon: nuclear-plant
    hostile: true
    text: {en: Pour water and fit the parts here., pl: Tu wlewa się wodę i montuje części.}
  - id: doom-pump
    name: {en: Pump, pl: Pompa}
    icon: valve
    text:
      en: It drinks 1 water a voyage.
      pl: Kto ją wiezie, wydaje w rejsie o 1 wodę więcej.
  - id: doom-turbine
    name: {en: Turbine, pl: Turbina}
    icon: turbine
    text:
      en: Its carrier has 1 less Speed, and rolls 1 more sea die.
      pl: Kto ją wiezie, ma Szybkość mniejszą o 1 i rzuca dodatkową kością morza.

track:
  - id: doom-temperature
    name: {en: Temperature, pl: Temperatura}
    icon: thermometer-hot
    goal: [9, 7, 9, 9]
    danger: true
  - id: doom-heat
    name: {en: Heat (water boiled a round), pl: Żar (woda na rundę)}
    icon: flame
    start: [1, 2, 3, 4]
  - id: doom-pond
    name: {en: Pond, pl: Basen}
    icon: water-tank
    water: true
  - id: doom-vents
    name: {en: Steam vented, pl: Spuszczona para}
    icon: steam-blast
    goal: 3
    danger: true
    when: {holds: doom-vents}
  - id: doom-power
    name: {en: Nights of light, pl: Noce ze światłem}
    icon: light-bulb
    goal: 3
    when: {option: goal:power}
  - id: doom-pump
    name: {en: Pump, pl: Pompa}
    icon: valve
    held: true
  - id: doom-turbine
    name: {en: Turbine, pl: Turbina}
    icon: turbine
    held: true
  - id: doom-sack
    name: {en: Sack of borax, pl: Worek boraksu}
    icon: powder
    held: true
    when: {knights: 2}
  - id: doom-fitted
    name: {en: Parts and sacks in, pl: Zwiezione części i worki}
    icon: spanner
    goal: [2, 4, 5, 6]
  # The goals of these two are that of doom-fitted, less the pump and the turbine.
  - id: doom-borax
    name: {en: Borax tipped in, pl: Wsypany boraks}
    icon: powder
    goal: [0, 2, 3, 4]
    hidden: true
  - id: doom-borax-dug
    name: {en: Borax found, pl: Znaleziony boraks}
    icon: powder
    goal: [0, 2, 3, 4]
    hidden: true
  - id: doom-poured
    name: {en: Water poured, pl: Wlana woda}
    icon: full-metal-bucket
    held: true
    hidden: true

deed:
  - id: doom-pump-won
    name: {en: the pump has left its owners, pl: pompa opuściła właścicieli}
    scope: game
  - id: doom-turbine-won
    name: {en: the turbine has left its owners, pl: turbina opuściła właścicieli}
    scope: game
  - id: doom-pump-fitted
    name: {en: the pump is fitted, pl: pompa jest zamontowana}
    scope: game
  - id: doom-turbine-fitted
    name: {en: the turbine is fitted, pl: turbina jest zamontowana}
    scope: game
  - id: doom-venter
    name: {en: you have stood in the steam, pl: masz za sobą kąpiel w parze}
    scope: knight
  - id: doom-plumber
    name: {en: the pump is your work, pl: pompa to twoje dzieło}
    scope: knight
  - id: doom-millwright
    name: {en: the turbine is your work, pl: turbina to twoje dzieło}
    scope: knight
