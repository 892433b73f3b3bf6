# Nothing brings these into play, but games saved by earlier versions hold them.
track:
  - id: emerald-stores
    name: {en: Scouts' packs in store, pl: Pakiety dla zwiadu w magazynie}
    icon: knapsack
    start: 2
    hidden: true
  - id: emerald-passengers
    name: {en: Families aboard, pl: Rodziny na pokładzie}
    counted:
      en: "{n} family as passengers | {n} families as passengers"
      pl: "{n} rodzinę na pokładzie | {n} rodziny na pokładzie | {n} rodzin na pokładzie"
    icon: meeple-group
    held: true
  - id: emerald-brochure
    name: {en: Brochure, pl: Folder}
    counted: {en: a brochure, pl: folder}
    icon: folded-paper
    held: true

deed:
  - id: emerald-driven
    name: {en: the train has been driven this round, pl: pociąg już jechał w tej rundzie}
    scope: game
  - id: emerald-ashore
    name: {en: the first families are ashore, pl: pierwsze rodziny zeszły na ląd}
    scope: game
