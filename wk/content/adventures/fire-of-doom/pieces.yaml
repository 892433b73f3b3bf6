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
  - id: doom-shed
    name: {en: Borax Shed, pl: Szopa z boraksem}
    icon: powder
    text:
      en: Down at the core, each sack does the work of 4 rods.
      pl: Przy rdzeniu każdy worek zastępuje 4 pręty.
  - id: doom-uncle
    name: {en: Uncle Feri, pl: Wuj Feri}
    icon: old-king
    text:
      en: He sold the parts, and he knows the control room.
      pl: To on sprzedał części. I to on zna sterownię.
  - id: doom-fireboat
    name: {en: Fireboat, pl: Statek pożarniczy}
    icon: water-gun
    text:
      en: Its water cannon could cool the core.
      pl: Jego działko wodne mogłoby chłodzić rdzeń.
  - id: doom-dentist
    name: {en: Dentist, pl: Dentystka}
    icon: tooth
    text:
      en: She has the last lead aprons in the world.
      pl: Ma ostatnie ołowiane fartuchy na świecie.

track:
  - id: doom-temperature
    name: {en: Temperature, pl: Temperatura}
    rises: {en: "the Temperature rises by {n}", pl: "Temperatura rośnie o {n}"}
    falls: {en: "the Temperature falls by {n}", pl: "Temperatura spada o {n}"}
    icon: thermometer-hot
    goal: [38, 13, 14, 16]
    danger: true
  - id: doom-heat
    name: {en: Heat, pl: Żar}
    rises: {en: "Heat rises by {n}", pl: "Żar rośnie o {n}"}
    falls: {en: "Heat falls by {n}", pl: "Żar spada o {n}"}
    icon: flame
    start: [1, 1, 2, 3]
  - id: doom-pond
    name: {en: Pond, pl: Basen}
    rises:
      en: "the Pond gains {n} water"
      pl: "Basen zyskuje {n} wodę | Basen zyskuje {n} wody | Basen zyskuje {n} wody"
    falls:
      en: "the Pond loses {n} water"
      pl: "Basen traci {n} wodę | Basen traci {n} wody | Basen traci {n} wody"
    icon: water-tank
    water: true
  - id: doom-vents
    name: {en: Steam vented, pl: Spuszczona para}
    rises: {en: steam drifts over the country, pl: nad okolicę idzie kolejna chmura pary}
    full: {en: too much steam has been vented, pl: spuszczono już za dużo pary}
    icon: steam-blast
    goal: 3
    danger: true
    when: {holds: doom-vents}
  - id: doom-power
    name: {en: Nights of light, pl: Noce ze światłem}
    rises: {en: the town has another night of light, pl: miasto ma światło przez kolejną noc}
    icon: light-bulb
    goal: 3
    when: {option: goal:power}
  - id: doom-pump
    name: {en: Pump, pl: Pompa}
    counted: {en: the pump, pl: pompę}
    icon: valve
    held: true
  - id: doom-turbine
    name: {en: Turbine, pl: Turbina}
    counted: {en: the turbine, pl: turbinę}
    icon: turbine
    held: true
  - id: doom-sack
    name: {en: Sack of borax, pl: Worek boraksu}
    counted:
      en: "{n} sack of borax | {n} sacks of borax"
      pl: "{n} worek boraksu | {n} worki boraksu | {n} worków boraksu"
    icon: powder
    held: true
    when: {holds: doom-sack}
  - id: doom-fitted
    name: {en: Parts fitted, pl: Zamontowane części}
    rises: {en: another part is in place, pl: kolejna część jest na miejscu}
    icon: spanner
    goal: 2
    when: {unless: {reached: doom-fitted}}
  - id: doom-rods
    name: {en: Rods home, pl: Opuszczone pręty}
    rises:
      en: "{n} rod goes home | {n} rods go home"
      pl: "opada {n} pręt | opadają {n} pręty | opada {n} prętów"
    falls:
      en: "{n} rod jumps out | {n} rods jump out"
      pl: "wyskakuje {n} pręt | wyskakują {n} pręty | wyskakuje {n} prętów"
    icon: nuclear
    goal: [10, 26, 50, 60]
    when: {reached: doom-fitted}
  - id: doom-borax
    name: {en: Borax tipped in, pl: Wsypany boraks}
    icon: powder
    hidden: true
  - id: doom-borax-dug
    name: {en: Borax found, pl: Znaleziony boraks}
    icon: powder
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
  - id: doom-feri
    name: {en: Uncle Feri is coming home, pl: wuj Feri wraca do domu}
    scope: game
  - id: doom-cannon
    name: {en: you have the water cannon, pl: macie działko wodne}
    scope: game
  - id: doom-aprons
    name: {en: you have the lead aprons, pl: macie ołowiane fartuchy}
    scope: game
  - id: doom-rationed
    name: {en: the cities are on rations, pl: w miastach wprowadzono kartki}
    scope: game
  - id: doom-gone-down
    name: {en: the descent has begun, pl: zejście się zaczęło}
    scope: game
  - id: doom-town-stays
    name: {en: the town has stayed to help, pl: miasteczko zostało do pomocy}
    scope: game
  - id: doom-heard-of-mine
    name: {en: you have heard of the drowned mine, pl: wiecie o zalanej kopalni}
    scope: game
  - id: doom-heard-of-train
    name: {en: you have heard of the water train, pl: wiecie o pociągu z wodą}
    scope: game
  - id: doom-winch
    name: {en: you have the miners' winch, pl: macie górniczy kołowrót}
    scope: game
  - id: doom-props
    name: {en: the ceilings are propped, pl: stropy są podstemplowane}
    scope: game
  - id: doom-met-bather
    name: {en: you have met the man in the bath, pl: znacie człowieka z wanny}
    scope: game
  - id: doom-met-iceberg
    name: {en: you have met the iceberg, pl: góra lodowa już was minęła}
    scope: game
  - id: doom-no-shed
    name: {en: the borax has all been used, pl: boraks już zużyto}
    scope: game
  - id: doom-no-uncle
    name: {en: Uncle Feri can't be traced, pl: wuj Feri przepadł bez wieści}
    scope: game
  - id: doom-no-fireboat
    name: {en: the fireboat has rusted away, pl: statek pożarniczy zjadła rdza}
    scope: game
  - id: doom-no-dentist
    name: {en: the dentist has retired, pl: dentystka zamknęła gabinet}
    scope: game
